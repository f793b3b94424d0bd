// What the score needs to know about one column. It is worked out once, a card at a time.
#pragma once

#include <array>

#include "cardsmith/tableau/search/face.hpp"
#include "cardsmith/tableau/search/weights.hpp"

namespace cardsmith::tableau {

/// Hashes that several positions share. A table's is the sum of its columns'.
struct Likeness {
  /// Of the card that starts each column, and how many misfits lie on it.
  std::uint32_t outline = 0;
  /// Of every card, but twins count as equal.
  std::uint32_t but_for_twins = 0;
};

struct Looks {
  static constexpr int kDeepest = 128;
  static constexpr std::int16_t kNoCard = kRanks * kDeepest;

  Cost cost = {};
  Likeness likeness = {};
  /// The loose cards that want a new place.
  FaceSet heads = 0;
  /// For each suit, `kDeepest` times the height of its lowest card, plus the misfits above that.
  std::array<std::int16_t, kSuits> lowest = {kNoCard, kNoCard, kNoCard, kNoCard};
  std::uint8_t misfits = 0;
  std::uint8_t face_down = 0;
};

struct Column;

/// `before` is the column without its top card, and its looks are known.
Looks looks_of(const Column& column, const Column& before, const Fitting& fitting,
               const Weights& weights);

}  // namespace cardsmith::tableau
