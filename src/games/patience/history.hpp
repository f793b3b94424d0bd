// A list of moves, as a player types it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cardsmith/patience/notation.hpp"
#include "text/tokenizer.hpp"

namespace cardsmith::patience {

using TypedMoves = std::vector<std::string>;

/// One string for each move, though "6H + 7C" and "7H - 8S" are three words.
TypedMoves split_moves(std::string_view typed);

/// Throws IllegalMove with the rule that it breaks.
void play_move(Game& game, const std::string& word);

/// The same, but it refuses a move that names one of these cards, since the rule that such a move
/// breaks would say where the card is.
void play_seen_move(Game& game, const std::string& word, const WideCardSet& unseen);

/// Plays them all, or none: it throws IllegalMove with the place in the game of the first that is
/// wrong, and the rule that it breaks.
void play_history(Game& game, const TypedMoves& moves);
inline void play_history(Game& game, std::string_view moves) {
  play_history(game, split_moves(moves));
}

/// What to throw when a move of --after is illegal in the deal with this name.
std::runtime_error bad_move_after(std::string_view deal, const IllegalMove& refusal);

/// Skips a part of an answer that `solve` or `explain` printed, if one starts here.
bool skip_answer(text::Tokenizer& tokens, const Shape& shape);

// These two put a space between moves. The line starts where the game stands.
std::string line_in_words(const Game& game, const Moves& line, Notation notation = Notation::cards);
std::string legal_moves_in_words(const Game& game);

}  // namespace cardsmith::patience
