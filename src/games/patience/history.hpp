// A list of moves, as a player types it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cardsmith/patience/notation.hpp"
#include "text/tokenizer.hpp"

namespace cardsmith::patience {

using TypedMoves = std::vector<std::string>;

/// One string for each word, though "6H + 7C" and "7H - 8S" have spaces. A "!" or "?" at the end
/// of a word is dropped.
TypedMoves split_moves(std::string_view typed);

/// Whether the word has the form of a move in this game, legal or not.
bool is_move(const Game& game, const std::string& word);

/// Plays a move, or "draw*5", or "home" for all the cards that can go there. Throws IllegalMove
/// with the rule that a move breaks, and keeps the moves before it.
void play_move(Game& game, const std::string& word, Notation notation = Notation::cards);

/// The same, but it refuses a move that names one of these cards, since the rule that such a move
/// breaks would say where the card is.
void play_seen_move(Game& game, const std::string& word, const WideCardSet& unseen);

/// Plays them all, or none: it throws IllegalMove with the place in the game of the first that is
/// wrong, and the rule that it breaks.
void play_history(Game& game, const TypedMoves& moves, Notation notation = Notation::cards);
inline void play_history(Game& game, std::string_view moves, Notation notation = Notation::cards) {
  play_history(game, split_moves(moves), notation);
}

/// What to throw when a move of --after is illegal in the deal with this name.
std::runtime_error bad_move_after(std::string_view deal, const IllegalMove& refusal);

/// Skips a part of an answer that `solve` or `explain` printed, if one starts here.
bool skip_answer(text::Tokenizer& tokens, const Shape& shape);

/// With a space between moves.
std::string legal_moves_in_words(const Game& game);

}  // namespace cardsmith::patience
