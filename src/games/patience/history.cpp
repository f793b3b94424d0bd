#include "games/patience/history.hpp"

#include <fmt/format.h>

#include "text/encoding.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

bool is_standard(const Game& game, const std::string& word) {
  return game.rules().shape().cells > 0 && StandardNotation::spells(word);
}

Move read_move(const Game& game, const std::string& word, StandardNotation& notation) {
  if (is_standard(game, word)) return notation.read(word, game.position());
  const std::optional<Move> move = parse_move(word);
  if (!move) {
    const Moves legal = game.legal_moves();
    throw IllegalMove(text::in_quotes(word) + " is not a move" +
                      (legal.empty() ? "" : "; the moves here are " + to_string(legal)));
  }
  if (game.rules().shape().cells > 0 && !game.rules().objection(game.position(), *move))
    notation.write(*move, game.position());
  return *move;
}

/// Word processors turn a hyphen into a dash or a minus sign.
std::string with_hyphens(std::string_view typed) {
  std::string plain;
  for (const char32_t c : text::characters_of(typed))
    text::append_utf8(plain, (c >= U'\u2010' && c <= U'\u2014') || c == U'\u2212' ? U'-' : c);
  return plain;
}

}  // namespace

std::vector<std::string> split_moves(std::string_view typed) {
  std::vector<std::string> moves;
  const auto is_sign = [](char c) { return c == '+' || c == '-'; };
  for (const std::string& word : text::split_words(with_hyphens(typed))) {
    if (moves.empty() || !(is_sign(moves.back().back()) || is_sign(word.front())))
      moves.emplace_back();
    moves.back() += word;
  }
  return moves;
}

void play_move(Game& game, const std::string& word, StandardNotation& notation) {
  try {
    game.play(read_move(game, word, notation));
  } catch (const IllegalMove& illegal) {
    throw IllegalMove((is_standard(game, word) ? word + ": " : "") + illegal.what());
  }
}

void play_history(Game& game, std::string_view moves, StandardNotation& notation) {
  Game played = game;
  try {
    for (const std::string& word : split_moves(moves)) play_move(played, word, notation);
  } catch (const IllegalMove& illegal) {
    throw IllegalMove(fmt::format("move {}: {}", played.history().size() + 1, illegal.what()));
  }
  game = std::move(played);
}

void play_history(Game& game, std::string_view moves) {
  StandardNotation notation;
  play_history(game, moves, notation);
}

}  // namespace cardsmith::patience
