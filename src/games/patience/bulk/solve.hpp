// Solves many deals of a patience, on several threads.
#pragma once

#include "games/patience/bulk/solver_pool.hpp"
#include "games/patience/history.hpp"
#include "games/patience/read/reader.hpp"
#include "parallel/numbers.hpp"

namespace cardsmith::patience {

struct SolveOptions {
  const Rules& rules;
  /// Moves to make first, in every deal.
  TypedMoves after = {};
  bool json = false;
  bool shorten = false;
  Notation notation = Notation::cards;
};

/// Both throw only after the answers to all earlier deals: text::InputError for a bad board, and
/// std::runtime_error for a bad move.
void solve_boards(text::Source source, const ReadOptions& reading, const SolveOptions& options,
                  SolverPool& pool, const parallel::Sink& sink);
void solve_boards(parallel::NumberRange range, const SolveOptions& options, SolverPool& pool,
                  const parallel::Sink& sink, const parallel::OnProgress& on_progress);

}  // namespace cardsmith::patience
