// Checks and converts a deck two rows at a time, one in each half of a vector.
#ifdef __x86_64__

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/names.hpp"
#include "games/clock/bulk/avx2/kernel.hpp"
#include "games/clock/bulk/avx2/vector.hpp"
#include "games/clock/bulk/clean_rows.hpp"

namespace cardsmith::clock::avx2 {
namespace {

/// Where the three loads that cover a row start.
constexpr std::array kLoads{0, 16, kRowWidth - 16};

/// Byte `field` (rank, suit or space) of every card in two rows. The last fills the spare places.
template <int field>
AVX2 Vector gather(const char* low_row, const char* high_row) {
  static constexpr auto kPlaces = [] {
    constexpr int kLastCard = (kRowWidth - 1 - field) / kCardWidth;
    std::array<Pattern, kLoads.size()> places{};
    for (int part = 0; part < 3; ++part) {
      places[part] = pattern_of([part](int card) {
        const int at = (card < kLastCard ? card : kLastCard) * kCardWidth + field;
        return at / 16 == part ? at - kLoads[part] : kZeroed;
      });
    }
    return places;
  }();
  Vector bytes = all(0);
  for (int part = 0; part < 3; ++part) {
    bytes |= shuffle(load(low_row + kLoads[part], high_row + kLoads[part]), load(kPlaces[part]));
  }
  return bytes;
}

/// Gives each rank letter, and each suit letter, a slot of its own in a table of 16.
constexpr int kSlotShift = 11;
constexpr int slot_of(char c) { return (c > 'K' ? c + kSlotShift : c) % 16; }

struct Alphabet {
  Pattern letters;  ///< A slot with no letter of its own holds one that belongs elsewhere.
  Pattern values;
};

template <class Kind>
constexpr Alphabet alphabet_of(int count, int step) {
  const auto owner = [count](int slot) {
    for (int i = 0; i < count; ++i) {
      if (slot_of(letter(static_cast<Kind>(i))) == slot) return i;
    }
    return 0;
  };
  return {pattern_of([&](int slot) { return letter(static_cast<Kind>(owner(slot))); }),
          pattern_of([&](int slot) { return owner(slot) * step; })};
}

/// Sets bits in `strays` for any byte that is not in the alphabet.
AVX2 Vector decode(Vector bytes, const Alphabet& alphabet, Vector& strays) {
  const Vector slots = add(bytes, greater(bytes, all('K')) & all(kSlotShift));
  strays |= bytes ^ shuffle(load(alphabet.letters), slots);
  return shuffle(load(alphabet.values), slots);
}

/// The cards of two rows. Also adds them to the four sets in `seen`.
[[gnu::always_inline]] AVX2 inline Vector read_rows(const char* low, const char* high,
                                                    Vector& strays, Vector& seen) {
  static constexpr Alphabet kRankLetters = alphabet_of<Rank>(kRanks, 1);
  static constexpr Alphabet kSuitLetters = alphabet_of<Suit>(kSuits, kRanks);
  static constexpr auto kWidenPair = [] {
    std::array<Pattern, (kRanks + 1) / 2> pairs{};
    for (int pair = 0; pair < std::ssize(pairs); ++pair) {
      pairs[pair] = pattern_of([pair](int i) { return i % 8 == 0 ? 2 * pair + i / 8 : kZeroed; });
    }
    return pairs;
  }();
  strays |= gather<2>(low, high) ^ all(' ');
  const Vector cards = add(decode(gather<0>(low, high), kRankLetters, strays),
                           decode(gather<1>(low, high), kSuitLetters, strays));
  for (const Pattern& widen : kWidenPair) {
    seen |= _mm256_sllv_epi64(_mm256_set1_epi64x(1), shuffle(cards, load(widen)));
  }
  return cards;
}

AVX2 inline bool convert(const Rows& rows, Cards& cards) {
  Vector strays = all(0);
  Vector seen = all(0);
  const Vector upper = read_rows(rows[0], rows[1], strays, seen);
  const Vector lower = read_rows(rows[2], rows[3], strays, seen);

  // Each store covers the spare bytes of the one before. The last starts early to end in bounds.
  const __m128i third = _mm256_castsi256_si128(lower);
  store(cards.data(), _mm256_castsi256_si128(upper));
  store(&cards[kRanks], _mm256_extracti128_si256(upper, 1));
  store(&cards[kCards / 2], third);
  store(&cards[kCards - 16],
        _mm_alignr_epi8(_mm256_extracti128_si256(lower, 1), _mm_slli_si128(third, 3), kRanks));

  // 52 cards make up the whole pack only if none is there twice.
  const __m128i halves = _mm256_castsi256_si128(seen) | _mm256_extracti128_si256(seen, 1);
  return _mm256_testz_si256(strays, strays) != 0 &&
         static_cast<std::uint64_t>(halves[0] | halves[1]) == CardSet::pack().bits();
}

[[gnu::flatten]] AVX2 CleanRun read_run(std::string_view text, std::span<Cards> into) {
  return read_clean_decks<convert>(text, into);
}

}  // namespace

CleanRun read(std::string_view text, std::span<Cards> into) { return read_run(text, into); }

}  // namespace cardsmith::clock::avx2

#endif
