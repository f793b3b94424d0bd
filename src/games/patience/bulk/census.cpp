#include "games/patience/bulk/census.hpp"

#include <algorithm>

#include "cardsmith/cards/random.hpp"
#include "parallel/batches.hpp"

namespace cardsmith::patience {

Census& Census::operator+=(const Census& more) {
  won += more.won;
  lost += more.lost;
  unknown += more.unknown;
  for (const auto& [left, deals] : more.by_left) by_left[left] += deals;
  return *this;
}

Census take_census(std::uint64_t count, const std::function<Outcome(std::uint64_t)>& outcome_of,
                   int threads, const std::function<void(const Census&)>& so_far) {
  Census total;
  parallel::Batches<std::uint64_t, Census> batches(
      threads,
      [&](Census& one, std::uint64_t i, int /*thread*/) {
        const auto [result, left] = outcome_of(i);
        if (result == Result::won) ++one.won;
        if (result == Result::lost) ++one.lost;
        if (result == Result::unknown) ++one.unknown;
        if (result == Result::lost && left) ++one.by_left[*left];
      },
      [&](const Census& part, std::uint64_t /*done*/) { so_far(total += part); },
      // A task holds so little here that the threads need hardly ever wait for a slow one.
      {.tasks = 512});
  batches.add_indices(count);
  return total;
}

Pile random_packs(int packs, std::uint64_t seed, std::uint64_t nth) {
  Random random = Random::nth(seed, nth);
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
