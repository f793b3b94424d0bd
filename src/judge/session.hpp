// A solution's way through a suite.
#pragma once

#include <algorithm>
#include <cstddef>
#include <ctime>
#include <utility>
#include <vector>

#include "judge/trial.hpp"

namespace cardsmith::judge {

/// A `Judge` is one problem's. It has the types `Input` and `Result`, a Trial with whatever more
/// the problem tells, and the functions `try_on`, `simplify` and `bulk_of`, as they are called
/// below.
template <class Judge>
struct Failure {
  std::size_t number;  ///< The case's, from 1.
  typename Judge::Input input;
  typename Judge::Result trial;
};

/// Calls `show(case, trial)` on each case in turn, and returns the first failure of each verdict. A
/// broken limit is slow to find, so unless `keep_going` it stops at the third, or at the first idle
/// wait.
template <class Judge, class Show>
std::vector<Failure<Judge>> run_suite(Judge& judge, const Contestant& contestant,
                                      const std::vector<Case<typename Judge::Input>>& cases,
                                      bool keep_going, Show show) {
  std::vector<Failure<Judge>> firsts;
  int broken_limits = 0;
  for (std::size_t number = 1; const auto& next : cases) {
    auto trial = judge.try_on(contestant, next.input);
    show(next, trial);
    const Verdict verdict = trial.ruling.verdict;
    if (trial.run.broken_limit) ++broken_limits;
    const auto is_alike = [&](const auto& first) { return first.trial.ruling.verdict == verdict; };
    if (verdict != Verdict::accepted && std::ranges::none_of(firsts, is_alike)) {
      firsts.push_back({number, next.input, std::move(trial)});
    }
    if (!keep_going && (broken_limits == 3 || verdict == Verdict::idle)) break;
    ++number;
  }
  return firsts;
}

/// Lets the diagnoser hear more cases, for as long as it has a lead and no limit is broken.
template <class Judge, class Diagnoser>
void follow_lead(Judge& judge, const Contestant& contestant,
                 const std::vector<Case<typename Judge::Input>>& cases, Diagnoser& diagnoser) {
  for (auto next = cases.begin(); next != cases.end() && diagnoser.has_lead(); ++next) {
    const auto trial = judge.try_on(contestant, next->input);
    diagnoser.hear(next->input, trial);
    if (trial.run.broken_limit) return;
  }
}

/// The simplest input found on which the solution gets the same verdict. That is the failure itself
/// unless another has less bulk.
///
/// No attempt starts once the solution and the judge have used up `kSeconds` between them. Time
/// spent waiting for a core does not count, so a loaded machine finds the same input.
template <class Judge>
Failure<Judge> shrunk(Judge& judge, Contestant contestant, const Failure<Judge>& failure) {
  constexpr double kSeconds = 2;
  const Verdict verdict = failure.trial.ruling.verdict;
  // Without a margin, the search would end at an input that fails only now and then.
  if (verdict == Verdict::time_limit) contestant.limits.cpu_margin = 1.25;
  if (verdict == Verdict::memory_limit) contestant.limits.memory_margin = 1.1;

  const Bulk at_first = judge.bulk_of(failure.input, failure.trial);
  Failure<Judge> simplest = failure;
  const std::clock_t began = std::clock();
  double spent = 0;
  judge.simplify(failure.input, failure.trial, [&](const typename Judge::Input& input) {
    if (spent + static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC > kSeconds) return false;
    auto trial = judge.try_on(contestant, input);
    spent += trial.run.cpu_seconds + trial.run.idle_seconds;
    const Bulk bulk = judge.bulk_of(input, trial);
    if (trial.ruling.verdict != verdict || bulk.steps > at_first.steps) return false;
    if (bulk.steps < at_first.steps || bulk.digits < at_first.digits) {
      simplest = {failure.number, input, std::move(trial)};
    }
    return true;
  });
  return simplest;
}

}  // namespace cardsmith::judge
