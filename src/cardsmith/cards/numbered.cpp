#include "cardsmith/cards/numbered.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <stdexcept>

#include "cardsmith/cards/random.hpp"

namespace cardsmith {
namespace {

constexpr std::uint64_t kFirstTwisterDeal = 32000;

/// The linear congruential generator behind the low numbers.
class Congruential {
 public:
  explicit Congruential(std::uint64_t seed) : state_(static_cast<std::uint32_t>(seed)) {}

  int below(int bound) {
    state_ = (214013 * state_ + 2531011) & 0x7FFFFFFF;
    return static_cast<int>(state_ >> 16) % bound;
  }

 private:
  std::uint32_t state_;
};

/// A seed sequence that gives std::mt19937 the state Python's `random.Random(number)` starts in.
struct PythonSeed {
  using result_type = std::uint32_t;
  static constexpr std::uint32_t kWords = std::mt19937::state_size;
  using State = std::array<std::uint32_t, kWords>;

  static constexpr std::uint32_t fold(std::uint32_t word) { return word ^ word >> 30; }

  template <class Iterator>
  void generate(Iterator out, Iterator /*end*/) const {
    static constexpr State kUnkeyed = [] {
      State words{19650218};
      for (std::uint32_t i = 1; i < kWords; ++i) words[i] = 1812433253 * fold(words[i - 1]) + i;
      return words;
    }();
    State state = kUnkeyed;
    std::uint32_t at = 1;
    std::uint32_t previous = state[0];
    const auto stir = [&](std::uint32_t factor, std::uint32_t offset) {
      previous = state[at] = (state[at] ^ fold(previous) * factor) + offset;
      at = at + 1 == kWords ? 1 : at + 1;
    };
    const std::uint32_t last_half = number >> 32 == 0 ? 0 : 1;
    for (std::uint32_t i = 0; i < kWords; ++i) {
      const std::uint32_t half = i & last_half;
      stir(1664525, static_cast<std::uint32_t>(number >> 32 * half) + half);
    }
    for (std::uint32_t i = 1; i < kWords; ++i) stir(1566083941, 0 - at);
    state[0] = 0x80000000;
    std::copy(state.begin(), state.end(), out);
  }

  std::uint64_t number;
};

/// Draws as `int(random() * bound)` does in Python.
class Twister {
 public:
  explicit Twister(PythonSeed seed) : engine_(seed) {}

  int below(int bound) {
    const std::uint64_t high = engine_() >> 5;
    const std::uint64_t low = engine_() >> 6;
    return static_cast<int>(static_cast<double>(high << 26 | low) * 0x1p-53 * bound);
  }

 private:
  std::mt19937 engine_;
};

}  // namespace

Pack numbered_pack(std::uint64_t number) {
  if (number == 0) throw std::invalid_argument("deal numbers start at 1");
  Pack::Cards cards;
  if (number < kFirstTwisterDeal) {
    constexpr std::array kOrder{Suit::clubs, Suit::diamonds, Suit::hearts, Suit::spades};
    for (int i = 0; i < kCards; ++i) cards[i] = {kOrder[i % kSuits], static_cast<Rank>(i / kSuits)};
    Congruential random(number);
    shuffle_with(cards, random);
  } else {
    constexpr std::array kOrder{Suit::clubs, Suit::spades, Suit::hearts, Suit::diamonds};
    for (int i = 0; i < kCards; ++i) cards[i] = {kOrder[i / kRanks], static_cast<Rank>(i % kRanks)};
    Twister random(PythonSeed{number});
    shuffle_with(cards, random);
  }
  return Pack(cards);
}

}  // namespace cardsmith
