// A solution's way through a suite.
#pragma once

#include <cstddef>
#include <ctime>
#include <optional>
#include <utility>
#include <vector>

#include "judge/trial.hpp"

namespace cardsmith::judge {

/// A `Judge` is one problem's. It has the types `Input` and `Result`, a Trial with whatever more
/// the problem tells, and the functions `try_on` and `simplify`, as they are called below.
template <class Judge>
struct Failure {
  typename Judge::Input input;
  typename Judge::Result trial;
};

/// Calls `show(case, trial)` on each case in turn, and returns the first failure. A broken limit is
/// slow to find, so unless `keep_going` it stops at the third, or at the first idle wait.
template <class Judge, class Show>
std::optional<Failure<Judge>> run_suite(Judge& judge, const Contestant& contestant,
                                        const std::vector<Case<typename Judge::Input>>& cases,
                                        bool keep_going, Show show) {
  std::optional<Failure<Judge>> first;
  int broken_limits = 0;
  for (const auto& next : cases) {
    auto trial = judge.try_on(contestant, next.input);
    show(next, trial);
    const Verdict verdict = trial.ruling.verdict;
    if (trial.run.broken_limit) ++broken_limits;
    if (!first && verdict != Verdict::accepted) first = {next.input, std::move(trial)};
    if (!keep_going && (broken_limits == 3 || verdict == Verdict::idle)) break;
  }
  return first;
}

/// The simplest input found on which the solution gets the same verdict.
///
/// No attempt starts once the solution and the judge have used up `kSeconds` between them. Time
/// spent waiting for a core does not count, so a loaded machine finds the same input.
template <class Judge>
Failure<Judge> shrunk(Judge& judge, Contestant contestant, const Failure<Judge>& failure) {
  constexpr double kSeconds = 2;
  const Verdict verdict = failure.trial.ruling.verdict;
  // Without a margin, the search would end at an input that fails only now and then.
  if (verdict == Verdict::time_limit) contestant.limits.cpu_seconds *= 1.25;
  if (verdict == Verdict::memory_limit) contestant.limits.memory_mb *= 1.1;

  Failure<Judge> simplest = failure;
  const std::clock_t began = std::clock();
  double spent = 0;
  judge.simplify(failure.input, failure.trial, [&](const typename Judge::Input& input) {
    if (spent + static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC > kSeconds) return false;
    auto trial = judge.try_on(contestant, input);
    spent += trial.run.cpu_seconds + trial.run.idle_seconds;
    if (trial.ruling.verdict != verdict) return false;
    simplest = {input, std::move(trial)};
    return true;
  });
  return simplest;
}

}  // namespace cardsmith::judge
