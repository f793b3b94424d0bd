// One word of a list of moves, as a player types it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cardsmith/patience/notation.hpp"

namespace cardsmith::patience {

using TypedMoves = std::vector<std::string>;

/// One string for each word, though "6H + 7C" and "7H - 8S" have spaces. A "!" or "?" after a word
/// is dropped.
TypedMoves split_moves(std::string_view typed);

/// Whether the word stands for several moves: "draw*5", or "home" for all that can go there.
bool is_shorthand(const Shape& shape, std::string_view word);
/// Whether it is that, or has the form of a move in this game, legal or not.
bool is_move(const Game& game, const std::string& word);

/// Throws IllegalMove with the rule that a move breaks, and keeps the moves before it.
void play_move(Game& game, const std::string& word, Notation notation = Notation::cards);

/// The same, but it refuses a move that names one of these cards, since the rule that such a move
/// breaks would say where the card is.
void play_seen_move(Game& game, const std::string& word, const WideCardSet& unseen);

/// With a space between moves.
std::string legal_moves_in_words(const Game& game);

}  // namespace cardsmith::patience
