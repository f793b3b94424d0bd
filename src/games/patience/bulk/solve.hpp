// Answers many deals of a patience, on several threads.
#pragma once

#include "games/patience/bulk/solver_pool.hpp"
#include "games/patience/history.hpp"
#include "games/patience/read/reader.hpp"
#include "parallel/numbers.hpp"
#include "text/deal_name.hpp"

namespace cardsmith::patience {

/// Why a verb cannot take a board that was read.
class BadBoard : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Appends the answer for one board. It is called from several threads, and may throw BadBoard, or
/// IllegalMove for a move of --after.
using Answer =
    std::function<void(std::string& out, const Board& board, const text::DealName& name)>;

struct SolveOptions {
  const Rules& rules;
  /// Moves to make first, in every deal.
  TypedMoves after = {};
  bool json = false;
  bool shorten = false;
  Notation notation = Notation::cards;
};

/// The answer of `solve`. Both arguments must outlive it.
Answer solving(const SolveOptions& options, SolverPool& pool);

/// Both throw only after the answers to all earlier deals: text::InputError for a board that cannot
/// be read, and std::runtime_error for one that gets no answer.
void answer_boards(text::Source source, const ReadOptions& reading, const Rules& rules,
                   const Answer& answer, int threads, const parallel::Sink& sink);
void answer_boards(parallel::NumberRange range, const Rules& rules, const Answer& answer,
                   int threads, const parallel::Sink& sink,
                   const parallel::OnProgress& on_progress);

}  // namespace cardsmith::patience
