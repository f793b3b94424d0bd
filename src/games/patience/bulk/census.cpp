#include "games/patience/bulk/census.hpp"

#include <algorithm>

#include "cardsmith/cards/random.hpp"
#include "parallel/batches.hpp"

namespace cardsmith::patience {

Census take_census(std::uint64_t count, const std::function<Result(std::uint64_t)>& result_of,
                   int threads, const parallel::OnProgress& on_progress) {
  Census total;
  parallel::Batches<std::uint64_t, Census> batches(
      threads,
      [&](Census& part, std::uint64_t i, int /*thread*/) {
        const Result result = result_of(i);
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

Pile random_packs(int packs, std::uint64_t seed, std::uint64_t nth) {
  // Mixed twice, so that near seeds share no packs and near packs share no draws.
  Random random(Random(Random(seed).next() + nth).next());
  Pile cards;
  for (int i = 0; i < packs; ++i) {
    for (const Card card : CardSet::pack()) cards.push_back(card);
  }
  shuffle_with(cards, random);
  return cards;
}

Position random_deal(const Shape& shape, std::uint64_t seed, std::uint64_t nth) {
  return dealt_from_packs(shape, random_packs(shape.description.packs, seed, nth));
}

}  // namespace cardsmith::patience
