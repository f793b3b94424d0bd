#include "games/patience/bulk/census.hpp"

#include <algorithm>

#include "cardsmith/cards/random.hpp"
#include "parallel/batches.hpp"

namespace cardsmith::patience {
namespace {

/// Fills it with as many packs as it holds.
void shuffle_packs(auto& cards, std::uint64_t seed, std::uint64_t nth) {
  // Mixed twice, so that near seeds share no packs and near packs share no draws.
  Random random(Random(Random(seed).next() + nth).next());
  for (int i = 0; i < std::ssize(cards); ++i) cards[i] = Card::from_index(i % kCards);
  shuffle_with(cards, random);
}

}  // namespace

Census take_census(std::uint64_t count, const std::function<Game(std::uint64_t)>& game_at,
                   SolverPool& pool, const parallel::OnProgress& on_progress) {
  Census total;
  parallel::Batches<std::uint64_t, Census> batches(
      pool.threads(),
      [&](Census& part, std::uint64_t i, int /*thread*/) {
        const Result result = pool.decide(game_at(i)).result;
        if (result == Result::won) ++part.won;
        if (result == Result::lost) ++part.lost;
        if (result == Result::unknown) ++part.unknown;
      },
      [&](const Census& part, std::uint64_t done) {
        total = {total.won + part.won, total.lost + part.lost, total.unknown + part.unknown};
        on_progress(done);
      },
      // A task holds so little here that the threads need hardly ever wait for a slow one.
      {.tasks = 512});
  batches.add_indices(count);
  return total;
}

Pack random_pack(std::uint64_t seed, std::uint64_t nth) {
  Pack::Cards cards;
  shuffle_packs(cards, seed, nth);
  return Pack(cards);
}

Position random_deal(const Shape& shape, std::uint64_t seed, std::uint64_t nth) {
  Pile cards(shape.description.cards());
  shuffle_packs(cards, seed, nth);
  return dealt_from_packs(shape, cards);
}

}  // namespace cardsmith::patience
