// A card's identity matters only once it is turned, so in a shuffled deck the cards come up in a
// uniformly random order, whichever piles they come from. Every formula here counts such orders.
#include "cardsmith/clock/odds.hpp"

#include <array>
#include <utility>

#include "cardsmith/cards/decimal.hpp"

namespace cardsmith::clock {
namespace {

using Integer = Fraction::Integer;

constexpr int kHourCards = kCards - kSuits;

Integer gcd(Integer a, Integer b) {
  while (b != 0) a = std::exchange(b, a % b);
  return a;
}

Fraction reduced(Integer numerator, Integer denominator) {
  const Integer common = gcd(numerator, denominator);
  return {numerator / common, denominator / common};
}

// No denominator here reaches 2^80, so nothing overflows.
Fraction sum(Fraction a, Fraction b) {
  const Integer common = a.denominator / gcd(a.denominator, b.denominator) * b.denominator;
  // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a denominator is never 0
  return reduced(common / a.denominator * a.numerator + common / b.denominator * b.numerator,
                 common);
}

Integer choose(int n, int k) {
  Integer ways = 1;
  for (int i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
  return ways;
}

/// By size, how many sets of hour cards hold at most `most` of any one rank.
std::array<Integer, kHourCards + 1> sets_with_at_most(int most) {
  std::array<Integer, kHourCards + 1> sets{1};
  for (int rank = 0; rank < kRanks - 1; ++rank) {
    for (int size = kHourCards; size > 0; --size) {
      for (int taken = 1; taken <= most && taken <= size; ++taken) {
        sets[size] += sets[size - taken] * choose(kSuits, taken);
      }
    }
  }
  return sets;
}

// After the fourth king, each pile hides as many cards as its rank has hidden. A draw from it
// plays on until the last card of that rank, so it wins with chance pile size / cards hidden.
Fraction chance_that_the_fullest_pile_wins() {
  Fraction chance;
  for (int fullest = 1; fullest <= kPileSize; ++fullest) {
    const auto within = sets_with_at_most(fullest);
    const auto below = sets_with_at_most(fullest - 1);
    for (int hidden = 1; hidden <= kHourCards; ++hidden) {
      const Fraction stuck = chance_to_expose(kCards - hidden);
      chance = sum(chance, reduced(stuck.numerator * (within[hidden] - below[hidden]) * fullest,
                                   stuck.denominator * choose(kHourCards, hidden) * hidden));
    }
  }
  return chance;
}

}  // namespace

double Fraction::to_double() const {
  return static_cast<double>(numerator) / static_cast<double>(denominator);
}

std::string Fraction::to_string() const { return decimal(numerator) + '/' + decimal(denominator); }

// The game ends on the fourth king: that card is a king, and so are three of those before it.
Fraction chance_to_expose(int cards) {
  if (cards < kSuits || cards > kCards) return {};
  return reduced(choose(cards - 1, kSuits - 1), choose(kCards, kSuits));
}

Fraction chance_to_win(Rules rules) {
  const Fraction outright = chance_to_expose(kCards);
  return rules == Rules::classic ? outright : sum(outright, chance_that_the_fullest_pile_wins());
}

}  // namespace cardsmith::clock
