#include "games/patience/bulk/solve.hpp"

#include <fmt/format.h>

#include "games/patience/writer.hpp"
#include "parallel/batches.hpp"

namespace cardsmith::patience {
namespace {

void answer(std::string& out, Game game, std::string_view label, const SolveOptions& options,
            SolverPool& pool) {
  play_history(game, options.after);
  const Solution solution = options.shorten ? pool.solve_briefly(game) : pool.solve(game);
  options.json ? append_answer_json(out, game, solution, options.notation, label)
               : append_answer(out, game, solution, options.notation);
}

/// Calls `feed(batches)`, which must flush them. `board_of` makes a labelled position of an item,
/// and `name_of` names the deal at a place in the order.
template <class Item>
void answer_all(const SolveOptions& options, SolverPool& pool, const auto& board_of,
                const auto& name_of, const auto& deliver, const auto& feed) {
  std::uint64_t answered = 0;
  parallel::Batches<Item, std::string> batches(
      pool.threads(),
      [&](std::string& out, const Item& item, int /*thread*/) {
        auto [position, label] = board_of(item);
        answer(out, Game(options.rules, std::move(position)), label, options, pool);
      },
      [&](const std::string& out, std::uint64_t done) { deliver(out, answered = done); },
      SolverPool::kBacklog);
  try {
    feed(batches);
  } catch (const IllegalMove& refusal) {
    throw bad_move_after(name_of(answered), refusal);
  }
}

}  // namespace

void solve_boards(text::Source source, const ReadOptions& reading, const SolveOptions& options,
                  SolverPool& pool, const parallel::Sink& sink) {
  answer_all<text::Labelled<Position>>(
      options, pool, std::identity(),
      [name = source.name](std::uint64_t i) { return fmt::format("board {} of {}", i + 1, name); },
      [&](const std::string& out, std::uint64_t /*done*/) { sink(out); },
      [&](auto& batches) {
        parallel::add_all<Reader>(batches, std::move(source), options.rules.shape(), reading);
      });
}

void solve_boards(parallel::NumberRange range, const SolveOptions& options, SolverPool& pool,
                  const parallel::Sink& sink, const parallel::OnProgress& on_progress) {
  answer_all<std::uint64_t>(
      options, pool,
      [&](std::uint64_t i) {
        return text::Labelled<Position>{options.rules.numbered(range.first + i), {}};
      },
      [&](std::uint64_t i) { return "deal " + (range.first + i).to_string(); },
      [&](const std::string& out, std::uint64_t done) {
        sink(out);
        on_progress(done);
      },
      [&](auto& batches) { batches.add_indices(range.count); });
}

}  // namespace cardsmith::patience
