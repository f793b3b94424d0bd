// A line of moves as text. It starts where the game stands.
#pragma once

#include <string>
#include <vector>

#include "cardsmith/patience/notation.hpp"

namespace cardsmith::patience {

/// Every move, with a space between them. This is for programs.
std::string line_in_words(const Game& game, const Moves& line, Notation notation = Notation::cards);

struct NumberedWord {
  /// Of the first move that it stands for, counted from the start of the game.
  std::size_t number;
  std::string word;
};

/// For people: five draws are "draw*5", and "home" ends a win in which the rest goes home.
std::vector<NumberedWord> abridged(Game game, const Moves& line,
                                   Notation notation = Notation::cards,
                                   Spelling spell = rank_first);
/// Those words, with a space between them.
std::string line_for_people(const Game& game, const Moves& line,
                            Notation notation = Notation::cards);

}  // namespace cardsmith::patience
