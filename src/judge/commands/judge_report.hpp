// What `judge` prints about one solution, as text or as JSON. Whatever the solution printed reaches
// the terminal with its control characters escaped.
#pragma once

#include <string>

#include "judge/commands/judge_result.hpp"

namespace cardsmith::judge {

struct ReportStyle {
  bool json;
  bool shows_scores;
};

/// In colour if the terminal takes it.
std::string verdict_text(Verdict verdict, int width = 0);

/// `before` is the result of the cases before this one.
void print_case(ReportStyle style, const JudgeResult& before, const std::string& name,
                const Trial& trial);

void print_result(ReportStyle style, const JudgeResult& result);

}  // namespace cardsmith::judge
