// Solves many deals of Helani's game, on several threads, within one memory budget.
#pragma once

#include "cardsmith/helani/numbered.hpp"
#include "parallel/numbers.hpp"
#include "parallel/stream.hpp"

namespace cardsmith::helani {

struct BulkOptions {
  Rules rules = {};
  bool json = false;
  int jobs = 1;
};

/// Answers every deal in the source. Throws text::InputError after the answers before it.
void solve_deals(text::Source source, const BulkOptions& options, const parallel::Sink& sink);

void solve_deals(parallel::NumberRange range, DealOptions deals, const BulkOptions& options,
                 const parallel::Sink& sink, const parallel::OnProgress& on_progress);

}  // namespace cardsmith::helani
