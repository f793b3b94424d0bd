#include "games/patience/bulk/solve.hpp"

#include <fmt/format.h>

#include <atomic>

#include "games/patience/writer.hpp"
#include "parallel/batches.hpp"

namespace cardsmith::patience {
namespace {

/// Calls `feed(batches)`, which must flush them. `name_of` names the deal at a place in the order.
template <class Item>
void answer_all(const auto& answer, int threads, const auto& name_of, const auto& deliver,
                const auto& feed) {
  std::atomic<std::uint64_t> answered = 0;
  parallel::Batches<Item, std::string> batches(
      threads, [&](std::string& out, const Item& item, int /*thread*/) { answer(out, item); },
      [&](const std::string& out, std::uint64_t done) { deliver(out, answered = done); },
      SolverPool::kBacklog);
  try {
    feed(batches);
  } catch (const IllegalMove& refusal) {
    throw bad_move_after(name_of(answered), refusal);
  } catch (const BadBoard& refusal) {
    throw std::runtime_error(fmt::format("in {}, {}", name_of(answered), refusal.what()));
  }
}

}  // namespace

Answer solving(const SolveOptions& options, SolverPool& pool) {
  return [&](std::string& out, const Board& board, const text::DealName& name) {
    Game game(options.rules, board.position);
    play_history(game, options.after, options.notation);
    const Solution solution = options.shorten ? pool.solve_briefly(game) : pool.solve(game);
    options.json ? append_answer_json(out, game, solution, options.notation, name)
                 : append_answer(out, game, solution, options.notation);
  };
}

void answer_boards(text::Source source, const ReadOptions& reading, const Rules& rules,
                   const Answer& answer, int threads, const parallel::Sink& sink) {
  answer_all<text::Labelled<Board>>(
      [&](std::string& out, const auto& board) { answer(out, board.deal, {board.label}); }, threads,
      [name = source.name](std::uint64_t i) { return fmt::format("board {} of {}", i + 1, name); },
      [&](const std::string& out, std::uint64_t /*done*/) { sink(out); },
      [&](auto& batches) {
        parallel::add_all<BoardReader>(batches, std::move(source), rules.shape(), reading);
      });
}

void answer_boards(parallel::NumberRange range, const Rules& rules, const Answer& answer,
                   int threads, const parallel::Sink& sink,
                   const parallel::OnProgress& on_progress) {
  answer_all<std::uint64_t>(
      [&](std::string& out, std::uint64_t i) {
        answer(out, {rules.numbered(range.first + i)}, {.number = range.first + i});
      },
      threads, [&](std::uint64_t i) { return "deal " + (range.first + i).to_string(); },
      [&](const std::string& out, std::uint64_t done) {
        sink(out);
        on_progress(done);
      },
      [&](auto& batches) { batches.add_indices(range.count); });
}

}  // namespace cardsmith::patience
