#include "judge/commands/judge_report.hpp"

#include <fmt/format.h>

#include <cmath>
#include <span>

#include "command/terminal.hpp"
#include "judge/quoting.hpp"
#include "text/figures.hpp"
#include "text/words.hpp"

namespace cardsmith::judge {
namespace {

using namespace command;

using text::json_line;
using text::score_text;

std::string account_text(const Account& account) {
  std::string text = fmt::format("  {}: {}.\n\n{}", verdict_text(account.ruling.verdict),
                                 escaped(account.ruling.reason), account.story);
  if (account.errors.empty()) return text;
  return text + "\n  Its standard error:\n" + indented(tail_of(account.errors));
}

std::string finding_text(std::string_view kind, const Finding& finding) {
  std::string text = fmt::format("\nThe first {} is case {}.\n{}", kind, finding.number,
                                 account_text(finding.account));
  for (const Misreading& each : finding.diagnosis) {
    text += fmt::format("\n  Diagnosis: {}\n  {}\n", each.mistake, each.rule);
  }
  return text;
}

std::string failures_text(const JudgeResult& result, const Shrunk& shrunk) {
  const Finding& first = result.failures.front();
  std::string text = finding_text("failure", first);
  if (shrunk.account.input != first.account.input) {
    text += "\nIt also fails on a simpler input.\n" + account_text(shrunk.account);
  }
  if (shrunk.file) {
    text += fmt::format("\nSaved as {}. To replay it:\n  {}\n", *shrunk.file,
                        shell_command(shrunk.replay));
  }
  for (const Finding& other : std::span(result.failures).subspan(1)) {
    text += finding_text(name(other.account.ruling.verdict), other);
  }
  if (result.warnings.empty()) return text;
  return text + "\nThe compiler's warnings may show why:\n" + indented(head_of(result.warnings));
}

std::string summary_line(ReportStyle style, const JudgeResult& result) {
  std::string line = fmt::format("\n{}: {} of {} accepted", verdict_text(result.verdict()),
                                 result.accepted, text::counted(result.cases, "case"));
  if (style.shows_scores) line += ", mean score " + score_text(result.score());
  if (result.skipped > 0) {
    line += fmt::format("; {} more not run (--keep-going runs all)", result.skipped);
  }
  if (result.has_stray_output) line += "; but it wrote to standard output, which is forbidden";
  return line + '\n';
}

}  // namespace

std::string verdict_text(Verdict verdict, int width) {
  std::string word = fmt::format("{:{}}", name(verdict), width);
  if (!use_colour()) return word;
  return fmt::format("\x1B[{}m{}\x1B[0m", verdict == Verdict::accepted ? 32 : 31, word);
}

void print_case(ReportStyle style, const JudgeResult& before, const std::string& name,
                const Trial& trial) {
  const Run& run = trial.run;
  const Verdict verdict = trial.ruling.verdict;
  const std::size_t number = before.cases + 1;
  if (style.json) {
    text::Json json{{"case", number},
                    {"verdict", judge::name(verdict)},
                    {"score", trial.score},
                    {"cpu_seconds", std::round(run.cpu_seconds * 1000) / 1000},
                    {"peak_mb", std::round(run.peak_mb * 10) / 10},
                    {"name", name}};
    if (verdict != Verdict::accepted) json["reason"] = trial.ruling.reason;
    if (!run.stray_output.empty()) json["stray_output"] = run.stray_output.substr(0, kExcerptBytes);
    print(json_line(json));
  } else {
    print(fmt::format("{:4}  {} {:>{}} {:5.2f} s {:6.1f} MB  {}\n", number,
                      verdict_text(verdict, 13), style.shows_scores ? score_text(trial.score) : "",
                      style.shows_scores ? 6 : 0, run.cpu_seconds, run.peak_mb, escaped(name)));
  }
  if (!run.stray_output.empty() && !before.has_stray_output) {
    std::string excerpt = indented(tail_of(run.stray_output));
    excerpt.pop_back();
    report(fmt::format(
        "cardsmith: warning: in case {} the solution wrote to standard output, which the statement "
        "forbids. That output did not affect the game. Print to standard error instead.\n{}",
        number, excerpt));
  }
}

void print_result(ReportStyle style, const JudgeResult& result) {
  if (result.refusal) report(indented(head_of(result.refusal->reason)));
  if (style.json) return print(json_line({{"summary", summary_json(result)}}));
  if (result.refusal) return print(verdict_text(result.verdict()) + ": no case was run\n");
  print((result.shrunk ? failures_text(result, *result.shrunk) : "") + summary_line(style, result));
}

}  // namespace cardsmith::judge
