// The waste and the talon as one row of cards, with a mark between them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "cardsmith/patience/position.hpp"

namespace cardsmith::klondike {

/// Draws and redeals move only the mark, so a search goes straight to the card that it wants.
class Talon {
 public:
  explicit Talon(const patience::Position& position)
      : size_(static_cast<std::uint8_t>(position.waste.size() + position.talon.size())),
        drawn_(static_cast<std::uint8_t>(position.waste.size())) {
    std::copy(position.talon.begin(), position.talon.end(),
              std::copy(position.waste.begin(), position.waste.end(), cards_.begin()));
  }

  int size() const { return size_; }
  /// How many are in the waste.
  int drawn() const { return drawn_; }

  /// The cards that can come to the top of the waste, in this pass or the next.
  CardSet within_reach(int draw) const {
    CardSet cards;
    for (int count = drawn_ > 0 ? drawn_ : draw; count < size_; count += draw)
      cards |= cards_[count - 1];
    for (int count = draw; count < size_; count += draw) cards |= cards_[count - 1];
    return size_ > 0 ? cards | cards_[size_ - 1] : cards;
  }

  /// Removes a card that is within reach. Returns how many draws and redeals that takes.
  int take(Card card, int draw) {
    Card* const place = std::find(cards_.data(), cards_.data() + size_, card);
    const int count = static_cast<int>(place - cards_.data()) + 1;
    const auto draws = [draw](int cards) { return (cards + draw - 1) / draw; };
    const bool in_this_pass = count == size_ || (count >= drawn_ && (count - drawn_) % draw == 0);
    const int turns =
        in_this_pass ? draws(count - drawn_) : draws(size_ - drawn_) + 1 + draws(count);
    std::copy(place + 1, cards_.data() + size_--, place);
    drawn_ = static_cast<std::uint8_t>(count - 1);
    return turns;
  }

 private:
  std::array<Card, 24> cards_;
  std::uint8_t size_;
  std::uint8_t drawn_;
};

}  // namespace cardsmith::klondike
