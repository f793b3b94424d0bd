#include "judge/commands/judge_result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "judge/quoting.hpp"

namespace cardsmith::judge {
namespace {

using text::Json;

Json account_json(const Account& account) {
  Json json{{"reason", account.ruling.reason}, {"input", account.input}};
  json.update(account.facts);
  json["stderr"] = tail_of(account.errors);
  return json;
}

Json finding_json(const Finding& finding) {
  Json json{{"case", finding.number}};
  json.update(account_json(finding.account));
  json["verdict"] = name(finding.account.ruling.verdict);
  std::string sentences;
  for (const Misreading& each : finding.diagnosis) {
    sentences += fmt::format("{}{} {}", sentences.empty() ? "" : " ", each.mistake, each.rule);
  }
  json["diagnosis"] = sentences.empty() ? Json() : Json(sentences);
  json["causes"] = text::array_of(finding.diagnosis, [](const auto& each) { return each.name; });
  return json;
}

}  // namespace

void JudgeResult::count(const Trial& trial) {
  ++cases;
  if (trial.ruling.verdict == Verdict::accepted) ++accepted;
  points_lost += 100 - trial.score;
  has_stray_output |= !trial.run.stray_output.empty();
}

Verdict JudgeResult::verdict() const {
  if (refusal) return refusal->verdict;
  return failures.empty() ? Verdict::accepted : failures.front().account.ruling.verdict;
}

double JudgeResult::score() const {
  if (cases == 0) return 0;
  const double mean = 100 - points_lost / static_cast<double>(cases);
  return points_lost > 0 ? std::clamp(mean, 0.0, std::nextafter(100.0, 0.0)) : mean;
}

Json summary_json(const JudgeResult& result) {
  Json json{{"verdict", name(result.verdict())},
            {"score", result.score()},
            {"cases", result.cases},
            {"accepted", result.accepted}};
  if (result.refusal) json["reason"] = head_of(result.refusal->reason);
  if (!result.shrunk) return json;
  const auto& [simplest, file, replay] = *result.shrunk;
  json["skipped"] = result.skipped;
  json["failure"] = finding_json(result.failures.front());
  json["other_failures"] = text::array_of(std::span(result.failures).subspan(1), finding_json);
  json["warnings"] = head_of(result.warnings);
  json["shrunk"] = account_json(simplest);
  json["saved"] = file ? Json(*file) : Json();
  json["replay"] = file ? Json(shell_command(replay)) : Json();
  return json;
}

std::string tail_of(const std::string& text) {
  constexpr int kMostLines = 15;
  std::size_t from = text.size() - std::min(text.size(), kExcerptBytes);
  while (std::count(text.begin() + static_cast<std::ptrdiff_t>(from), text.end(), '\n') >
         kMostLines) {
    from = text.find('\n', from) + 1;
  }
  return (from > 0 ? "...\n" : "") + text.substr(from);
}

std::string head_of(const std::string& text) {
  constexpr std::size_t kLongest = 8000;
  return text.substr(0, kLongest) + (text.size() > kLongest ? "..." : "");
}

}  // namespace cardsmith::judge
