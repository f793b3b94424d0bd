#include "cardsmith/cards/numbered.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <stdexcept>

#include "cardsmith/cards/decimal.hpp"
#include "cardsmith/cards/random.hpp"

namespace cardsmith {
namespace {

constexpr std::uint64_t kFirstTwisterDeal = 32000;

/// The linear congruential generator behind the low numbers, and Microsoft's. FreeCell Pro went on
/// past 2^31 by adding to each draw, and PySolFC follows it.
class Congruential {
 public:
  explicit Congruential(DealNumber::Value number)
      : state_(static_cast<std::uint32_t>(number)), band_(static_cast<int>(number >> 31)) {}

  int below(int bound) {
    state_ = 214013 * state_ + 2531011;
    const int drawn = static_cast<int>(state_ >> 16);
    return (band_ > 1 ? drawn + 1 : (drawn & 0x7FFF) | band_ << 15) % bound;
  }

 private:
  std::uint32_t state_;
  int band_;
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
    // The key is the number's 32-bit words, lowest first, over and over.
    DealNumber::Value rest = number;
    for (std::uint32_t i = 0, place = 0; i < kWords; ++i) {
      stir(1664525, static_cast<std::uint32_t>(rest) + place);
      rest >>= 32;
      place = rest == 0 ? 0 : place + 1;
      if (place == 0) rest = number;
    }
    for (std::uint32_t i = 1; i < kWords; ++i) stir(1566083941, 0 - at);
    state[0] = 0x80000000;
    std::copy(state.begin(), state.end(), out);
  }

  DealNumber::Value number;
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

/// Fills it with as many packs as it holds, and shuffles them.
void shuffle_by_twister(auto& cards, DealNumber number) {
  constexpr std::array kOrder{Suit::clubs, Suit::spades, Suit::hearts, Suit::diamonds};
  for (std::size_t i = 0; i < cards.size(); ++i)
    cards[i] = {kOrder[i / kRanks % kSuits], static_cast<Rank>(i % kRanks)};
  Twister random(PythonSeed{number.value()});
  shuffle_with(cards, random);
}

}  // namespace

DealNumber::DealNumber(std::uint64_t value) : DealNumber(value, false) {
  if (value == 0) throw std::invalid_argument("deal numbers start at 1");
}

std::optional<DealNumber> DealNumber::parse(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(text.starts_with("# ") ? 2 : 1);
  DealNumber number(0, text.starts_with("ms") || text.starts_with("MS"));
  for (const char digit : text.substr(number.microsoft_ ? 2 : 0)) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number.value_ = number.value_ * 10 + (digit - '0');
    if (number.value_ > number.last().value_) return std::nullopt;
  }
  return number.value_ > 0 ? std::optional(number) : std::nullopt;
}

std::string DealNumber::to_string() const { return (microsoft_ ? "ms" : "") + decimal(value_); }

std::optional<DealNumber> DealNumber::microsoft_namesake() const {
  return microsoft_ || value_ < kFirstTwisterDeal ? std::nullopt : parse("ms" + to_string());
}

DealNumber DealNumber::last() const {
  return {microsoft_ ? (Value{1} << 33) - 1 : Value{10'000'000'000} * 10'000'000'000, microsoft_};
}

DealNumber DealNumber::operator+(std::uint64_t count) const {
  if (value_ + count > last().value_)
    throw std::invalid_argument("deal numbers end at " + last().to_string());
  return {value_ + count, microsoft_};
}

Pack numbered_pack(DealNumber number) {
  Pack::Cards cards;
  if (number.is_microsoft() || number.value() < kFirstTwisterDeal) {
    constexpr std::array kOrder{Suit::clubs, Suit::diamonds, Suit::hearts, Suit::spades};
    for (int i = 0; i < kCards; ++i) cards[i] = {kOrder[i % kSuits], static_cast<Rank>(i / kSuits)};
    Congruential random(number.value());
    shuffle_with(cards, random);
  } else {
    shuffle_by_twister(cards, number);
  }
  return Pack(cards);
}

std::vector<Card> numbered_packs(DealNumber number, int packs) {
  if (packs == 1) {
    const Pack::Cards cards = numbered_pack(number).cards();
    return {cards.begin(), cards.end()};
  }
  if (packs != 2) throw std::invalid_argument("a deal has one pack or two");
  if (number.is_microsoft()) throw std::invalid_argument("a game with two packs has no ms numbers");
  std::vector<Card> cards(2 * kCards);
  shuffle_by_twister(cards, number);
  return cards;
}

}  // namespace cardsmith
