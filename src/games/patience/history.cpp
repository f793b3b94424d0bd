#include "games/patience/history.hpp"

#include <fmt/format.h>

#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

/// One string for each move, though "6H + 7C" is three words.
std::vector<std::string> split_moves(std::string_view typed) {
  std::vector<std::string> moves;
  for (const std::string& word : text::split_words(typed)) {
    if (moves.empty() || !(moves.back().ends_with('+') || word.starts_with('+')))
      moves.emplace_back();
    moves.back() += word;
  }
  return moves;
}

}  // namespace

void play_history(Game& game, std::string_view moves) {
  Game played = game;
  for (const std::string& word : split_moves(moves)) {
    const auto refusal = [&](std::string_view reason) {
      return IllegalMove(fmt::format("move {}: {}", played.history().size() + 1, reason));
    };
    const std::optional<Move> move = parse_move(word);
    if (!move) {
      const Moves legal = played.legal_moves();
      throw refusal(text::in_quotes(word) + " is not a move" +
                    (legal.empty() ? "" : "; the moves here are " + to_string(legal)));
    }
    try {
      played.play(*move);
    } catch (const IllegalMove& illegal) {
      throw refusal(illegal.what());
    }
  }
  game = std::move(played);
}

}  // namespace cardsmith::patience
