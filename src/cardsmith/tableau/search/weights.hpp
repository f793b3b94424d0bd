// What makes a position look far from a win. These only order the search, and prove nothing.
#pragma once

#include <array>
#include <cstdint>

#include "cardsmith/patience/shape.hpp"

namespace cardsmith::tableau {

/// What the score counts. A misfit is a card that does not fit on the one under it. A card blocks
/// if it lies above a lower one.
enum class Trait : std::uint8_t {
  // For each card in a column.
  in_column,
  lowness,  ///< For each rank that it is below the king.
  face_down,
  over_face_down,
  deep_face_down,  ///< For each face-down card under this one.
  on_floor,        ///< It starts the column.
  floor_lowness,
  misfit,
  misfit_height,
  first_misfit,
  heaped,     ///< For each misfit under this one.
  over_host,  ///< It lies above a card that it fits on.
  blocking,
  blocking_suit,
  other_suit,  ///< It fits, as in the next four.
  run_on_misfit,
  run_blocking,
  run_blocking_suit,
  long_suit_run,  ///< For each card of its run in suit that is under it.
  // For each card elsewhere.
  in_cell,
  cell_height,
  in_reserve,
  in_talon,  ///< Or in the waste. The next three count only in the last pass.
  waste_lowness,
  waste_blocking,
  waste_blocking_suit,
  // For the whole table. Room is a space or an empty cell.
  no_room,
  little_room,   ///< At most one.
  wanted,        ///< For each card that would fit on some column.
  movable,       ///< For each of those that is ready to go.
  stuck,         ///< None is, and there is no room.
  next_buried,   ///< For each misfit above a card that is next for its home.
  uneven_homes,  ///< For each rank between the lowest home and the highest.
  step,          ///< For each one taken so far.
  draw,          ///< A player's plan ends with one.
  // For each doubling of the positions with the same `Likeness` that the search has taken.
  same_outline,
  same_but_twins,
};

constexpr int row_of(Trait trait) { return static_cast<int>(trait); }

inline constexpr int kTraits = row_of(Trait::same_but_twins) + 1;

/// What matters changes as the talon runs out, so a cost slides from `early` to `late`.
struct Cost {
  int early = 0;
  int late = 0;

  constexpr int at(int to_draw, int whole_talon) const {
    return to_draw == 0 ? late : late + (early - late) * to_draw / whole_talon;
  }
};

using Weights = std::array<Cost, kTraits>;

/// Adds up the costs of some traits.
struct Bill {
  const Weights& weights;
  Cost total = {};

  void add(Trait trait, auto count) {
    const Cost each = weights[row_of(trait)];
    total.early += each.early * static_cast<int>(count);
    total.late += each.late * static_cast<int>(count);
  }
};

/// Each has its own weights. A game has the first profile that fits its rules.
enum class Profile : std::uint8_t {
  groups,
  whole_suits,
  draws_to_columns,
  one_pass_in_suit,
  one_pass,
  many_passes,
  cells,
  few_spaces,
  open_reserve,
  plain,
};

inline constexpr int kProfiles = static_cast<int>(Profile::plain) + 1;

/// In the others, early and late costs are the same.
inline constexpr int kSlidingProfiles = static_cast<int>(Profile::one_pass) + 1;

constexpr bool slides(Profile profile) { return static_cast<int>(profile) < kSlidingProfiles; }

Profile profile_of(const patience::Shape& shape);
Weights weights_of(Profile profile);

}  // namespace cardsmith::tableau
