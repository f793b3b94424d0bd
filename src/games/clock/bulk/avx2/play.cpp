// Plays 32 decks in step, one in each byte of a vector. The cards never move: a move counts how
// many its pile has given up, and picks the next out of all 52 by a tree of selections.
#ifdef __x86_64__

#include <algorithm>
#include <bit>

#include "games/clock/bulk/avx2/kernel.hpp"
#include "games/clock/bulk/avx2/vector.hpp"

namespace cardsmith::clock::avx2 {
namespace {

constexpr int kKing = index(Rank::king);
constexpr int kHalfGroup = Kernel::kGroup / 2;
static_assert(Kernel::kGroup == sizeof(Vector));

/// Two depths of every pile, in the order a row lists them. A card is four bits, the upper card
/// the lower four: its rank, plus its suit if it is a king.
using Layer = std::array<Vector, kHalfGroup>;

/// One row of a deck in the low half, and the same row of the deck 16 further on in the high.
AVX2 Vector codes_of_row(const Cards* deck, int depth) {
  static constexpr Pattern kSuitOfKing = pattern_of([](int low_bits) {
    int suit = kSuits - 1;
    while (suit > 0 && (suit * kRanks + kKing) % 16 != low_bits) --suit;
    return suit;
  });
  const int first = std::min(depth * kRanks, kCards - 16);  // the last load ends with the deck
  Vector cards = load(&deck[0][first], &deck[kHalfGroup][first]);
  if (first < depth * kRanks) cards = _mm256_srli_si256(cards, 16 - kRanks);
  Vector rank = least(cards, subtract(cards, all(2 * kRanks)));
  rank = least(rank, subtract(rank, all(kRanks)));
  return add(rank, equal(rank, all(kKing)) & shuffle(load(kSuitOfKing), cards));
}

AVX2 Layer layer_of(const Cards* decks, int depth) {
  Layer layer;
  for (int deck = 0; deck < kHalfGroup; ++deck) {
    layer[deck] = codes_of_row(decks + deck, depth) |
                  _mm256_slli_epi16(codes_of_row(decks + deck, depth + 1), 4);
  }
  // Four perfect shuffles transpose 16 by 16 bytes: a vector for each deck becomes one for each
  // pile.
#pragma GCC unroll 4
  for (int round = 0; round < 4; ++round) {
    const Layer before = layer;
#pragma GCC unroll 8
    for (int i = 0; i < kHalfGroup / 2; ++i) {
      layer[2 * i] = _mm256_unpacklo_epi8(before[i], before[i + kHalfGroup / 2]);
      layer[2 * i + 1] = _mm256_unpackhi_epi8(before[i], before[i + kHalfGroup / 2]);
    }
  }
  return layer;
}

/// Each game's byte from the pile that `code` names, which is one of `count` from `first`.
template <int first = 0, unsigned count = 16>
AVX2 Vector from_pile(const Layer& layer, Vector code) {
  if constexpr (count == 1 || first == kKing) {
    return layer[Deck::place(static_cast<Rank>(first), 0)];
  } else {
    return select(_mm256_slli_epi16(code, 8 - std::countr_zero(count)),
                  from_pile<first + count / 2, count / 2>(layer, code),
                  from_pile<first, count / 2>(layer, code));
  }
}

/// A two-bit count of the cards taken from each of eight piles, one bit of each byte for a pile.
template <int first_pile>
class Counters {
 public:
  AVX2 Counters() : ones_(all(0)), twos_(all(0)) {}

  /// Counts a card if `code` names one of these piles. Adds the bits of the count before it.
  AVX2 void take(Vector code, Vector& one, Vector& two) {
    static constexpr Pattern kBitOfPile = pattern_of([](int each) {
      const int pile = (each < kKing ? each : kKing) - first_pile;
      return pile >= 0 && pile < 8 ? 1 << pile : 0;
    });
    const Vector bit = shuffle(load(kBitOfPile), code);
    one |= ones_ & bit;
    two |= twos_ & bit;
    twos_ ^= ones_ & bit;
    ones_ ^= bit;
  }

 private:
  Vector ones_;
  Vector twos_;
};

// Every game makes 52 moves. One that has met its fourth king plays on, but no longer counts.
[[gnu::flatten]] AVX2 void play_group(const Cards* decks, Ending* endings) {
  const Layer upper = layer_of(decks, 0);
  const Layer lower = layer_of(decks, 2);
  Counters<0> early_hours;
  Counters<8> other_piles;
  Vector code = all(kKing);
  Vector kings = all(0);
  Vector exposed = all(0);
  Vector last = all(0);
  for (int move = 0; move < kCards; ++move) {
    Vector one = all(0);
    Vector two = all(0);
    early_hours.take(code, one, two);
    other_piles.take(code, one, two);
    const Vector pair = select(equal(two, all(0)), from_pile(upper, code), from_pile(lower, code));
    code = select(equal(one, all(0)), pair, _mm256_srli_epi16(pair, 4)) & all(0x0F);

    const Vector playing = greater(all(kSuits), kings);  // true is -1, so subtracting it counts
    exposed = subtract(exposed, playing);
    last = select(playing, code, last);
    kings = subtract(kings, greater(code, all(kKing - 1)));
  }
  const Vector suits = subtract(last, all(kKing));
  const Vector low = _mm256_unpacklo_epi8(exposed, suits);
  const Vector high = _mm256_unpackhi_epi8(exposed, suits);
  store(endings, _mm256_castsi256_si128(low));
  store(endings + 8, _mm256_castsi256_si128(high));
  store(endings + 16, _mm256_extracti128_si256(low, 1));
  store(endings + 24, _mm256_extracti128_si256(high, 1));
}

}  // namespace

void play(std::span<const Cards> decks, std::span<Ending> endings) {
  for (std::size_t first = 0; first < decks.size(); first += Kernel::kGroup) {
    play_group(&decks[first], &endings[first]);
  }
}

}  // namespace cardsmith::clock::avx2

#endif
