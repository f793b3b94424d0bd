// Exact odds over all shuffles of the deck.
#pragma once

#include <string>

#include "cardsmith/clock/play.hpp"

namespace cardsmith::clock {

/// A probability, in lowest terms.
struct Fraction {
  __extension__ using Integer = unsigned __int128;

  Integer numerator = 0;
  Integer denominator = 1;

  double to_double() const;
  /// "1/13".
  std::string to_string() const;
  friend bool operator==(const Fraction&, const Fraction&) = default;
};

/// The chance that the classic game exposes exactly this many cards: zero outside 4 to 52.
/// Constant time.
Fraction chance_to_expose(int cards);

/// The chance to win. Under the relaxed rules it is that of `play_fullest_pile`, and takes some
/// tens of microseconds.
Fraction chance_to_win(Rules rules = Rules::classic);

}  // namespace cardsmith::clock
