// Solves many decks of Clock Patience, on several threads, in constant memory.
#pragma once

#include "cardsmith/clock/play.hpp"
#include "games/clock/bulk/kernel.hpp"
#include "games/clock/order.hpp"
#include "parallel/numbers.hpp"
#include "parallel/stream.hpp"

namespace cardsmith::clock {

struct BulkOptions {
  Rules rules = Rules::classic;
  bool json = false;
  int jobs = 1;
  Kernel kernel = usable_kernels().front();
  Order order = Order::bottom;
};

/// Answers every deck in the source. Throws text::InputError after the answers before it.
void solve_decks(text::Source source, const BulkOptions& options, const parallel::Sink& sink);

void solve_decks(parallel::NumberRange range, const BulkOptions& options,
                 const parallel::Sink& sink, const parallel::OnProgress& on_progress);

}  // namespace cardsmith::clock
