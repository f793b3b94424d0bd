// The waste and the talon as one row of cards, with a mark between them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "cardsmith/patience/position.hpp"

namespace cardsmith::klondike {

/// Draws and redeals move only the mark, so a search goes straight to the card that it wants.
class Talon {
 public:
  explicit Talon(const patience::Position& position)
      : size_(static_cast<std::uint8_t>(position.waste.size() + position.talon.size())),
        drawn_(static_cast<std::uint8_t>(position.waste.size())) {
    cards_.fill(kNoCard);
    std::copy(position.talon.begin(), position.talon.end(),
              std::copy(position.waste.begin(), position.waste.end(), cards_.begin()));
  }

  int size() const { return size_; }
  /// How many are in the waste.
  int drawn() const { return drawn_; }

  /// The top of the waste, if it has one.
  CardSet top() const { return drawn_ > 0 ? cards_[drawn_ - 1] : CardSet(); }
  /// The first so many cards, from the bottom of the waste.
  CardSet first(int count) const {
    CardSet cards;
    for (int i = 0; i < count; ++i) cards |= cards_[i];
    return cards;
  }

  void keep_first(int count) {
    std::fill(cards_.begin() + count, cards_.begin() + size_, kNoCard);
    size_ = static_cast<std::uint8_t>(count);
    drawn_ = std::min(drawn_, size_);
  }
  /// Draws the rest, and turns the waste over.
  void redeal() { drawn_ = 0; }

  /// The cards that can come to the top of the waste, in this pass or the next. The loops here
  /// have fixed lengths, so there is no branch to guess.
  CardSet within_reach(int draw) const {
    const auto bit = [this](int count) {
      return std::uint64_t{1} << cards_[std::min(count - 1, kMost)].index();
    };
    std::uint64_t bits = bit(std::max<int>(size_, 1));
    for (int count = draw; count <= kMost; count += draw) bits |= bit(count);
    if (drawn_ % draw != 0) {
      for (int more = 0; more < kMost; more += draw) bits |= bit(drawn_ + more);
    }
    return CardSet::from_bits(bits);
  }

  /// Removes a card that is within reach. Returns how many draws and redeals that takes.
  int take(Card card, int draw) {
    std::uint8_t count = 0;
    for (std::uint8_t i = 0; i < kMost; ++i) count += cards_[i] == card ? i + 1 : 0;
    const auto draws = [draw](int cards) { return (cards + draw - 1) / draw; };
    const bool in_this_pass = count == size_ || (count >= drawn_ && (count - drawn_) % draw == 0);
    const int turns =
        in_this_pass ? draws(count - drawn_) : draws(size_ - drawn_) + 1 + draws(count);
    std::array<std::uint8_t, kMost> rest;
    std::memcpy(rest.data(), &cards_[count], kMost);
    std::memcpy(static_cast<void*>(&cards_[count - 1]), rest.data(), kMost);
    --size_;
    drawn_ = static_cast<std::uint8_t>(count - 1);
    return turns;
  }

 private:
  static constexpr int kMost = 24;

  /// It fills the places after the last card.
  static constexpr Card kNoCard = Card::from_index(63);

  std::array<Card, 2 * kMost> cards_;
  std::uint8_t size_;
  std::uint8_t drawn_;
};

}  // namespace cardsmith::klondike
