#include "command/judge_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "command/command.hpp"
#include "command/terminal.hpp"
#include "judge/quoting.hpp"
#include "text/figures.hpp"
#include "text/words.hpp"

namespace cardsmith::command {
namespace {

using judge::escaped;
using judge::indented;
using judge::Verdict;
using text::Json;
using text::json_line;
using text::score_text;

std::string verdict_text(Verdict verdict, int width = 0) {
  std::string word = fmt::format("{:{}}", name(verdict), width);
  if (!use_colour()) return word;
  return fmt::format("\x1B[{}m{}\x1B[0m", verdict == Verdict::accepted ? 32 : 31, word);
}

/// The last lines, where a traceback names its error.
std::string tail_of(const std::string& text) {
  constexpr int kMostLines = 15;
  std::size_t from = text.size() - std::min(text.size(), kExcerptBytes);
  while (std::count(text.begin() + static_cast<std::ptrdiff_t>(from), text.end(), '\n') >
         kMostLines) {
    from = text.find('\n', from) + 1;
  }
  return (from > 0 ? "...\n" : "") + text.substr(from);
}

std::string account_text(const Account& account) {
  std::string text = fmt::format("  {}: {}.\n\n{}", verdict_text(account.ruling.verdict),
                                 escaped(account.ruling.reason), account.story);
  if (account.errors.empty()) return text;
  return text + "\n  Its standard error:\n" + indented(tail_of(account.errors));
}

Json account_json(const Account& account) {
  Json json{{"reason", account.ruling.reason}, {"input", account.input}};
  json.update(account.facts);
  json["stderr"] = tail_of(account.errors);
  return json;
}

Json summary_json(Verdict verdict, double score, std::size_t cases, std::size_t accepted) {
  return {{"verdict", name(verdict)}, {"score", score}, {"cases", cases}, {"accepted", accepted}};
}

}  // namespace

void JudgeReport::add_case(const std::string& name, const judge::Trial& trial) {
  const judge::Run& run = trial.run;
  const Verdict verdict = trial.ruling.verdict;
  ++cases_;
  points_lost_ += 100 - trial.score;
  if (verdict == Verdict::accepted) ++accepted_;
  if (verdict != Verdict::accepted && first_failure_ == 0) first_failure_ = cases_;

  if (json_) {
    Json json{{"case", cases_},
              {"verdict", judge::name(verdict)},
              {"score", trial.score},
              {"cpu_seconds", std::round(run.cpu_seconds * 1000) / 1000},
              {"peak_mb", std::round(run.peak_mb * 10) / 10},
              {"name", name}};
    if (verdict != Verdict::accepted) json["reason"] = trial.ruling.reason;
    if (!run.stray_output.empty()) json["stray_output"] = run.stray_output.substr(0, kExcerptBytes);
    print(json_line(json));
  } else {
    print(fmt::format("{:4}  {} {:>{}} {:5.2f} s {:6.1f} MB  {}\n", cases_,
                      verdict_text(verdict, 13), show_scores_ ? score_text(trial.score) : "",
                      show_scores_ ? 6 : 0, run.cpu_seconds, run.peak_mb, escaped(name)));
  }
  if (!run.stray_output.empty() && !std::exchange(warned_of_stray_output_, true)) {
    std::string excerpt = indented(tail_of(run.stray_output));
    excerpt.pop_back();
    report(fmt::format(
        "cardsmith: warning: in case {} the solution wrote to standard output, which the statement "
        "forbids. That output did not affect the game. Print to standard error instead.\n{}",
        cases_, excerpt));
  }
}

int JudgeReport::compile_error(const std::string& message) const {
  constexpr std::size_t kLongest = 8000;
  const std::string shown = message.substr(0, kLongest) + (message.size() > kLongest ? "..." : "");
  report(indented(shown));
  Json summary = summary_json(Verdict::compile_error, 0, 0, 0);
  summary["reason"] = shown;
  print(json_ ? json_line({{"summary", summary}})
              : verdict_text(Verdict::compile_error) + ": no case was run\n");
  return kFailure;
}

int JudgeReport::success() const {
  print(json_ ? json_line({{"summary", summary_json(Verdict::accepted, 100, cases_, accepted_)}})
              : summary_line(Verdict::accepted, 0));
  return kSuccess;
}

int JudgeReport::failure(std::size_t skipped, const Account& first, const Shrunk& shrunk) const {
  const std::string replay = judge::shell_command(shrunk.replay);
  if (json_) {
    Json summary = summary_json(first.ruling.verdict, mean_score(), cases_, accepted_);
    summary["skipped"] = skipped;
    summary["failure"] = {{"case", first_failure_}};
    summary["failure"].update(account_json(first));
    summary["shrunk"] = account_json(shrunk.account);
    summary["saved"] = shrunk.file ? Json(*shrunk.file) : Json();
    summary["replay"] = shrunk.file ? Json(replay) : Json();
    print(json_line({{"summary", summary}}));
    return kFailure;
  }
  std::string text =
      fmt::format("\nThe first failure is case {}.\n{}", first_failure_, account_text(first));
  if (shrunk.account.input != first.input) {
    text += "\nIt also fails on a simpler input.\n" + account_text(shrunk.account);
  }
  if (shrunk.file)
    text += fmt::format("\nSaved as {}. To replay it:\n  {}\n", *shrunk.file, replay);
  print(text + summary_line(first.ruling.verdict, skipped));
  return kFailure;
}

double JudgeReport::mean_score() const {
  const double mean = 100 - points_lost_ / static_cast<double>(cases_);
  return points_lost_ > 0 ? std::clamp(mean, 0.0, std::nextafter(100.0, 0.0)) : mean;
}

std::string JudgeReport::summary_line(Verdict verdict, std::size_t skipped) const {
  std::string line = fmt::format("\n{}: {} of {} accepted", verdict_text(verdict), accepted_,
                                 text::counted(cases_, "case"));
  if (show_scores_) line += ", mean score " + score_text(mean_score());
  if (skipped > 0) line += fmt::format("; {} more not run (--keep-going runs all)", skipped);
  if (warned_of_stray_output_) line += "; but it wrote to standard output, which is forbidden";
  return line + '\n';
}

}  // namespace cardsmith::command
