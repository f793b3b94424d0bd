// Moves as text, in a game. docs/patiences.md describes the notations.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cardsmith/patience/game.hpp"

namespace cardsmith::patience {

enum class Notation : std::uint8_t {
  cards,     ///< "7H-8S" and "7H-cell3". Where cards repeat, "7H@3-8S@5" if that is needed.
  standard,  ///< FreeCell's, which names only places: "3a", "13v2".
  /// The same, as published solutions use it. Safe cards go home unwritten after each move, and a
  /// move to a space takes the longest run that can go.
  catalog,
};

/// Whether the standard notation has a name for each place that the game deals to.
bool has_standard_notation(const Shape& shape);
/// Whether it has, and a safe card can do no harm by going home.
bool has_catalog_notation(const Shape& shape);
/// Whether the game has the standard notation, and the word has the form of such a move.
bool is_standard_move(const Shape& shape, std::string_view word);

/// The move that a word in any notation means, or nothing if it has no move's form. It need not
/// be legal. Throws IllegalMove if it names a card that is not there, or could mean two legal
/// moves.
std::optional<Move> read_move(const Game& game, std::string_view word);
/// The same, but the catalog notation can be meant.
std::optional<Move> read_move(const Game& game, std::string_view word, Notation notation);

/// Makes a move, and those after it that the notation leaves out. Throws IllegalMove.
void play_written(Game& game, Move move, Notation notation);

/// Requires a legal move. One that the standard notation cannot name is written by its cards.
std::string write_move(const Game& game, Move move, Notation notation = Notation::cards,
                       Spelling spell = rank_first);
/// Requires a legal line, from where the game stands. The catalog notation may send cards home
/// sooner than the line does.
std::vector<std::string> write_line(const Game& game, const Moves& line,
                                    Notation notation = Notation::cards,
                                    Spelling spell = rank_first);

}  // namespace cardsmith::patience
