// Solves many deals of Helani's game, on several threads, within one memory budget.
#pragma once

#include "batch/numbers.hpp"
#include "batch/stream.hpp"
#include "cardsmith/helani/numbered.hpp"

namespace cardsmith::batch {

struct HelaniOptions {
  helani::Rules rules = {};
  bool json = false;
  int jobs = 1;
};

/// Answers every deal in the source. Throws text::InputError after the answers before it.
void solve_deals(text::Source source, const HelaniOptions& options, const Sink& sink);

void solve_deals(NumberRange range, helani::DealOptions deals, const HelaniOptions& options,
                 const Sink& sink, const OnProgress& on_progress);

}  // namespace cardsmith::batch
