// A game that builds down on columns and sends its cards home, as plain data.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "cardsmith/cards/card.hpp"

namespace cardsmith::patience {

/// Which card may go on a card that is one rank higher.
enum class Build : std::uint8_t { alternate_colours, same_suit, same_colour, other_suit, any_suit };

/// The table is dealt first, then the cells, the reserve and the starting card. The rest is the
/// talon. The game is won when every card is home.
struct Description {
  enum class Moving : std::uint8_t {
    card,      ///< One card. A run may move if it could go one card at a time.
    run,       ///< Any part of a run.
    suit_run,  ///< Any part of a run in one suit.
    group,     ///< Any face-up card, with all that lies on it.
  };
  enum class Spaces : std::uint8_t { any, kings, none };
  enum class Talon : std::uint8_t {
    waste,
    columns,         ///< A draw deals one card to each column, from the left.
    filled_columns,  ///< The same, but not while there is a space.
  };
  enum class Home : std::uint8_t {
    cards,  ///< One by one, upwards in suit.
    suits,  ///< Only as a whole suit from king to ace, moved by its king.
  };
  enum class Start : std::uint8_t {
    nothing,
    aces,
    card,  ///< Its rank starts every home, and the rank below it counts as the king.
  };
  enum class Dealing : std::uint8_t {
    from_left,   ///< Row by row, passing over full columns.
    from_right,  ///< The face-down cards row by row, and then the others.
  };

  static constexpr int kMostColumns = 20;
  static constexpr int kMostCells = 8;
  static constexpr int kAnyPasses = std::numeric_limits<int>::max();

  std::string name = {};
  /// How many cards each column is dealt.
  std::vector<int> columns = {};
  /// How many of each column's first cards are face down. It may be empty.
  std::vector<int> face_down = {};
  int packs = 1;
  /// With 2, clubs become spades and diamonds become hearts. With 1, all are spades.
  int suits = kSuits;
  Build build = Build::alternate_colours;
  Moving move = Moving::card;
  /// What may fill an empty column.
  Spaces spaces = Spaces::any;
  int cells = 0;
  /// How many of the cells are dealt a card.
  int full_cells = 0;
  /// A pile whose top card is free. While it lasts, it fills each space by itself.
  int reserve = 0;
  /// Cards that are all free. Nothing goes back there.
  int open_reserve = 0;
  Talon talon = Talon::waste;
  /// How many cards a draw turns to the waste.
  int draw = 1;
  int passes = 1;
  Home home = Home::cards;
  /// What is at home at first.
  Start start = Start::nothing;
  /// Whether the top card of a home may come back.
  bool from_home = false;
  /// Whether kings go to the bottom of their columns, before any card is turned face down.
  bool sink_kings = false;
  Dealing dealing = Dealing::from_left;

  int cards() const { return packs * kCards; }
  bool repeats_cards() const { return packs > 1 || suits < kSuits; }
  /// How many cards are dealt to the cells, the reserve and home.
  int cards_beside_table() const;

  friend bool operator==(const Description&, const Description&) = default;
};

/// Throws std::invalid_argument unless it describes a game. The reason starts with a field's name.
void check_description(const Description& game);

}  // namespace cardsmith::patience
