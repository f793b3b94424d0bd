// Solves many decks of Clock Patience, on several threads, in constant memory.
#pragma once

#include <optional>
#include <string>

#include "batch/clock_kernel.hpp"
#include "batch/numbers.hpp"
#include "batch/stream.hpp"
#include "cardsmith/clock/play.hpp"

namespace cardsmith::batch {

struct ClockOptions {
  clock::Rules rules = clock::Rules::classic;
  bool json = false;
  int jobs = 1;
  ClockKernel kernel = usable_kernels().front();
};

/// Answers every deck in the source. Throws text::InputError after the answers before it. If the
/// source never waits, returns a warning when cards follow the closing `#`.
std::optional<std::string> solve_decks(text::Source source, const ClockOptions& options,
                                       const Sink& sink);

void solve_decks(NumberRange range, const ClockOptions& options, const Sink& sink,
                 const OnProgress& on_progress);

}  // namespace cardsmith::batch
