// The state of a game and its one rule of movement. Not installed.
#pragma once

#include <array>
#include <cstdint>

#include "cardsmith/clock/play.hpp"

namespace cardsmith::clock {

/// Cheap to copy, so that each draw can be tried. The deck must outlive it.
class Piles {
 public:
  explicit Piles(const Deck& deck) : deck_(&deck) {}

  int face_down(Rank pile) const { return kPileSize - turned_[index(pile)]; }
  const Result& result() const { return result_; }

  /// Exposes cards, starting at `pile`, until stuck. Calls `on_move(pile, card)` for each.
  template <class OnMove>
  void play_from(Rank pile, OnMove on_move) {
    if (pile != kCentre) result_.draw = pile;
    for (; face_down(pile) > 0; pile = result_.last.rank()) {
      result_.last = deck_->dealt(pile, turned_[index(pile)]++);
      ++result_.exposed;
      on_move(pile, result_.last);
    }
  }

  /// The piles after such a run.
  Piles played_from(Rank pile) const {
    Piles after = *this;
    after.play_from(pile, [](Rank, Card) {});
    return after;
  }

 private:
  const Deck* deck_;
  std::array<std::uint8_t, kRanks> turned_{};
  Result result_;
};

/// The twelve piles round the centre, from one o'clock.
inline constexpr auto kHours = [] {
  std::array<Rank, kRanks - 1> hours{};
  for (int hour = 0; hour < kRanks - 1; ++hour) hours[hour] = static_cast<Rank>(hour);
  return hours;
}();

}  // namespace cardsmith::clock
