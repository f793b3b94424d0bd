#include "games/clock/bulk/simulation.hpp"

#include <algorithm>

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/random.hpp"
#include "parallel/ordered_map.hpp"

namespace cardsmith::clock {
namespace {

/// Each task has a generator of its own, so the result cannot depend on the threads.
constexpr std::uint64_t kDecksPerTask = 1 << 16;
constexpr std::size_t kDecksPerRound = whole_groups(64);

/// The Fisher-Yates swaps that place the cards from `top` - 1 down to `floor`, all from one word.
/// Multiplying the word by each bound in turn peels off one draw; refusing the few words whose last
/// remainder is below 2^64 mod the bounds' product makes every sequence equally likely.
template <int top, int floor>
void shuffle_span(Cards& cards, Random& random) {
  constexpr std::uint64_t kProduct = [] {
    std::uint64_t product = 1;
    for (int bound = top; bound > floor; --bound) product *= bound;
    return product;
  }();
  std::uint64_t word = random.next();
  while (word * kProduct < (0 - kProduct) % kProduct) word = random.next();
#pragma GCC unroll 16
  for (int bound = top; bound > floor; --bound) {
    __extension__ const auto wide = static_cast<unsigned __int128>(word) * bound;
    word = static_cast<std::uint64_t>(wide);
    std::swap(cards[bound - 1], cards[static_cast<std::size_t>(wide >> 64)]);
  }
}

/// The spans are cut so that each product is below 2^55, and a word is seldom refused.
void shuffle(Cards& cards, Random& random) {
  shuffle_span<52, 43>(cards, random);
  shuffle_span<43, 33>(cards, random);
  shuffle_span<33, 23>(cards, random);
  shuffle_span<23, 12>(cards, random);
  shuffle_span<12, 1>(cards, random);
}

/// Counts the decks from `first` up to `end`.
Tally play_random_decks(std::uint64_t first, std::uint64_t end, Random random, Rules rules,
                        const Kernel& kernel) {
  std::array<Cards, kDecksPerRound> decks;
  std::array<Ending, kDecksPerRound> endings{};
  for (Cards& cards : decks) std::copy(CardSet::pack().begin(), CardSet::end(), cards.begin());
  Tally tally;
  for (std::uint64_t done = 0; done < end; done += kDecksPerRound) {
    for (Cards& cards : decks) shuffle(cards, random);
    kernel.play(decks, endings);
    for (std::size_t i = first - std::min(first, done);
         i < std::min<std::uint64_t>(kDecksPerRound, end - done); ++i) {
      ++tally.exposed[endings[i].exposed];
      if (rules == Rules::classic) continue;
      const Deck deck(decks[i]);
      const bool fullest_pile_wins = play_fullest_pile(deck).won();
      if (fullest_pile_wins) ++tally.fullest_pile_wins;
      if (fullest_pile_wins || solve(deck, rules).won()) ++tally.best_draw_wins;
    }
  }
  return tally;
}

}  // namespace

Tally simulate(const Experiment& experiment, int jobs,
               const std::function<void(const Tally&)>& so_far, const Kernel& kernel) {
  Tally total;
  parallel::OrderedMap<Tally> map(jobs, [&](const Tally& part) {
    for (int cards = 0; cards <= kCards; ++cards) total.exposed[cards] += part.exposed[cards];
    total.fullest_pile_wins += part.fullest_pile_wins;
    total.best_draw_wins += part.best_draw_wins;
    so_far(total);
  });
  Random seeds(experiment.seed);
  seeds.skip(experiment.skipped / kDecksPerTask);
  for (std::uint64_t left = experiment.decks, first = experiment.skipped % kDecksPerTask; left > 0;
       first = 0) {
    const std::uint64_t count = std::min(left, kDecksPerTask - first);
    left -= count;
    map.submit([&, first, count, seed = seeds.next()](int /*thread*/) {
      return play_random_decks(first, first + count, Random(seed), experiment.rules, kernel);
    });
  }
  map.drain();
  return total;
}

}  // namespace cardsmith::clock
