// Only the functions marked AVX2 use the instruction set, and only once the processor has been
// asked, so the program as a whole runs anywhere.
#include "batch/clock_kernel.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#include <array>

#include "batch/clean_rows.hpp"
#include "batch/pile_codes.hpp"
#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/names.hpp"

#define AVX2 [[gnu::target("avx2")]]

namespace cardsmith::batch {
namespace {

// A vector is two halves of 16 bytes, which a shuffle treats apart. Each half holds one row.
using Vector = __m256i;
using Half = std::array<std::int8_t, 16>;

constexpr std::int8_t kZeroed = -1;  // as a shuffle's index

template <class ByteAt>
constexpr Half half_of(ByteAt byte_at) {
  Half half{};
  for (int i = 0; i < 16; ++i) half[i] = static_cast<std::int8_t>(byte_at(i));
  return half;
}

AVX2 Vector load(const void* low, const void* high) {
  return _mm256_loadu2_m128i(static_cast<const __m128i*>(high), static_cast<const __m128i*>(low));
}
AVX2 Vector both(const Half& half) { return load(half.data(), half.data()); }
AVX2 Vector all(int byte) { return _mm256_set1_epi8(static_cast<char>(byte)); }
AVX2 Vector shuffle(Vector bytes, Vector places) { return _mm256_shuffle_epi8(bytes, places); }
AVX2 Vector equal(Vector a, Vector b) { return _mm256_cmpeq_epi8(a, b); }
AVX2 void store(void* to, __m128i half) { _mm_storeu_si128(static_cast<__m128i*>(to), half); }

// Reading ----------------------------------------------------------------------------------------

/// Where the three loads that cover a row start.
constexpr std::array kLoads{0, 16, kRowWidth - 16};

/// Byte `field` (rank, suit or space) of every card in two rows. The last fills the spare places.
template <int field>
AVX2 Vector gather(const char* low_row, const char* high_row) {
  static constexpr auto kPlaces = [] {
    constexpr int kLastCard = (kRowWidth - 1 - field) / kCardWidth;
    std::array<Half, kLoads.size()> places{};
    for (int part = 0; part < 3; ++part) {
      places[part] = half_of([part](int card) {
        const int at = (card < kLastCard ? card : kLastCard) * kCardWidth + field;
        return at / 16 == part ? at - kLoads[part] : kZeroed;
      });
    }
    return places;
  }();
  Vector bytes = all(0);
  for (int part = 0; part < 3; ++part) {
    bytes |= shuffle(load(low_row + kLoads[part], high_row + kLoads[part]), both(kPlaces[part]));
  }
  return bytes;
}

/// Gives each rank letter, and each suit letter, a slot of its own in a table of 16.
constexpr int kSlotShift = 11;
constexpr int slot_of(char c) { return (c > 'K' ? c + kSlotShift : c) % 16; }

struct Alphabet {
  Half letters;  ///< A slot with no letter of its own holds one that belongs elsewhere.
  Half values;
};

template <class Kind>
constexpr Alphabet alphabet_of(int count, int step) {
  Alphabet alphabet{half_of([](int) { return letter(Kind{}); }), {}};
  for (int i = 0; i < count; ++i) {
    const char c = letter(static_cast<Kind>(i));
    alphabet.letters[slot_of(c)] = c;
    alphabet.values[slot_of(c)] = static_cast<std::int8_t>(i * step);
  }
  return alphabet;
}

/// Sets bits in `strays` for any byte that is not in the alphabet.
AVX2 Vector decode(Vector bytes, const Alphabet& alphabet, Vector& strays) {
  const Vector slots = _mm256_add_epi8(bytes, _mm256_cmpgt_epi8(bytes, all('K')) & all(kSlotShift));
  strays |= bytes ^ shuffle(both(alphabet.letters), slots);
  return shuffle(both(alphabet.values), slots);
}

/// The cards of two rows. Also adds them to the four sets in `seen`.
[[gnu::always_inline]] AVX2 inline Vector read_rows(const char* low, const char* high,
                                                    Vector& strays, Vector& seen) {
  static constexpr Alphabet kRankLetters = alphabet_of<Rank>(kRanks, 1);
  static constexpr Alphabet kSuitLetters = alphabet_of<Suit>(kSuits, kRanks);
  static constexpr auto kWidenPair = [] {
    std::array<Half, (kRanks + 1) / 2> pairs{};
    for (int pair = 0; pair < std::ssize(pairs); ++pair) {
      pairs[pair] = half_of([pair](int i) { return i % 8 == 0 ? 2 * pair + i / 8 : kZeroed; });
    }
    return pairs;
  }();
  strays |= gather<2>(low, high) ^ all(' ');
  const Vector cards = _mm256_add_epi8(decode(gather<0>(low, high), kRankLetters, strays),
                                       decode(gather<1>(low, high), kSuitLetters, strays));
  for (const Half& widen : kWidenPair) {
    seen |= _mm256_sllv_epi64(_mm256_set1_epi64x(1), shuffle(cards, both(widen)));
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

[[gnu::flatten]] AVX2 CleanRun read(std::string_view text, std::span<Cards> into) {
  return read_clean_decks<convert>(text, into);
}

// Playing ----------------------------------------------------------------------------------------

constexpr Half kPileNumbers = half_of([](int pile) { return pile; });

/// Two games, one in each half. A vector holds one depth of every pile; see pile_codes.hpp.
class TwoTables {
 public:
  AVX2 explicit TwoTables(const Cards* decks)
      : top_(codes(decks, 0)),
        second_(codes(decks, 1)),
        third_(codes(decks, 2)),
        bottom_(codes(decks, 3)),
        current_(all(kSink)),
        visits_(all(0)) {
    swap_with(all(0));
  }

  AVX2 void move() { swap_with(current_ & all(kPileMask)); }

  AVX2 void finish(Ending* endings) const {
    const auto ending = [](int in_sink, int last_king) {
      return Ending{static_cast<std::uint8_t>(kCards - in_sink),
                    static_cast<Suit>(last_king >> kSuitShift)};
    };
    endings[0] = ending(_mm256_extract_epi8(visits_, kSink), _mm256_extract_epi8(bottom_, 0));
    endings[1] = ending(_mm256_extract_epi8(visits_, 16 + kSink), _mm256_extract_epi8(bottom_, 16));
  }

 private:
  AVX2 static Vector codes(const Cards* decks, int depth) {
    const int first = std::min(depth * kRanks, kCards - 16);
    Vector cards = load(&decks[0][first], &decks[1][first]);
    if (first < depth * kRanks) cards = _mm256_srli_si256(cards, 16 - kRanks);
    // The king of diamonds has code 0; ranks count down from it, and each suit adds its bits.
    Vector codes = _mm256_sub_epi8(all(kRanks - 1), cards);
    for (int suit = 1; suit < kSuits; ++suit) {
      const Vector reached = _mm256_cmpgt_epi8(cards, all(suit * kRanks - 1));
      codes = _mm256_add_epi8(codes, reached & all(kRanks + (1 << kSuitShift)));
    }
    return _mm256_blendv_epi8(codes, all(kSink), equal(both(kPileNumbers), all(kSink)));
  }

  /// Every byte of a half of `pile`, as of `current_`, is the same.
  AVX2 void swap_with(Vector pile) {
    const Vector chosen = equal(pile, both(kPileNumbers));
    const Vector taken = shuffle(top_, pile);
    top_ = _mm256_blendv_epi8(top_, second_, chosen);
    second_ = _mm256_blendv_epi8(second_, third_, chosen);
    third_ = _mm256_blendv_epi8(third_, bottom_, chosen);
    bottom_ = _mm256_blendv_epi8(bottom_, current_, chosen);
    current_ = taken;
    visits_ = _mm256_sub_epi8(visits_, chosen);
  }

  Vector top_, second_, third_, bottom_, current_, visits_;
};

// Four games at a time fill the sixteen registers and hide each other's latency.
[[gnu::flatten]] AVX2 void play(std::span<const Cards> decks, std::span<Ending> endings) {
  for (std::size_t first = 0; first < decks.size(); first += 4) {
    TwoTables left(&decks[first]);
    TwoTables right(&decks[first + 2]);
    for (int moves = 0; moves < kCards; ++moves) {
      left.move();
      right.move();
    }
    left.finish(&endings[first]);
    right.finish(&endings[first + 2]);
  }
}

}  // namespace
}  // namespace cardsmith::batch

#endif

namespace cardsmith::batch {

std::vector<ClockKernel> usable_kernels() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return {{"avx2", read, play}, portable_kernel()};
#endif
  return {portable_kernel()};
}

}  // namespace cardsmith::batch
