// Times a routine and its baseline in turns, so that a busy machine slows both alike.
#pragma once

#include <benchmark/benchmark.h>

#include <chrono>

namespace cardsmith::bench {

/// Reports the routine's nanoseconds for each of `items`, and how many times faster it is.
template <class Routine, class Baseline>
void side_by_side(benchmark::State& state, double items, Routine routine, Baseline baseline) {
  const auto nanoseconds = [](auto work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - began)
        .count();
  };
  double ours = 0;
  double theirs = 0;
  while (state.KeepRunning()) {
    ours += nanoseconds(routine);
    theirs += nanoseconds(baseline);
  }
  state.counters["ns_each"] = {ours / items, benchmark::Counter::kAvgIterations};
  state.counters["times_faster"] = theirs / ours;
}

}  // namespace cardsmith::bench
