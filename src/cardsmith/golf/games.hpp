// Golf and its kin: clear the table by taking free cards one rank above or below the foundation's.
#pragma once

#include <cstdint>

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::golf {

enum class Variant : std::uint8_t {
  classic,    ///< Kings and aces are not neighbours.
  dead_king,  ///< The same, and only a draw goes on a king.
  relaxed,    ///< Ranks wrap from king to ace.
};

/// Golf: 7 columns of 5, a card on the foundation and a talon of 16.
const patience::Rules& rules(Variant variant = Variant::classic);

/// Three peaks on a row of 10, a card on the foundation and a talon of 23. Ranks wrap.
const patience::Rules& tripeaks();

/// 17 fans of 3, the ace of spades on the foundation and no talon. Ranks wrap.
const patience::Rules& black_hole();

/// 13 columns of 4, an empty foundation and no talon. Ranks wrap, and any free card may start.
const patience::Rules& all_in_a_row();

}  // namespace cardsmith::golf
