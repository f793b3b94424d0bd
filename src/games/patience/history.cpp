#include "games/patience/history.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "text/encoding.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

/// Word processors turn a hyphen into a dash or a minus sign.
std::string with_hyphens(std::string_view typed) {
  std::string plain;
  for (const char32_t c : text::characters_of(typed))
    text::append_utf8(plain, (c >= U'\u2010' && c <= U'\u2014') || c == U'\u2212' ? U'-' : c);
  return plain;
}

}  // namespace

TypedMoves split_moves(std::string_view typed) {
  TypedMoves moves;
  const auto is_sign = [](char c) { return c == '+' || c == '-'; };
  for (const std::string& word : text::split_words(with_hyphens(typed))) {
    if (moves.empty() || !(is_sign(moves.back().back()) || is_sign(word.front())))
      moves.emplace_back();
    moves.back() += word;
  }
  return moves;
}

void play_move(Game& game, const std::string& word) try {
  if (const std::optional<Move> move = read_move(game, word)) return game.play(*move);
  const std::string legal = legal_moves_in_words(game);
  throw IllegalMove(text::in_quotes(word) + " is not a move" +
                    (legal.empty() ? "" : "; the moves here are " + legal));
} catch (const IllegalMove& illegal) {
  if (!is_standard_move(game.rules().shape(), word)) throw;
  throw IllegalMove(word + ": " + illegal.what());
}

void play_history(Game& game, const TypedMoves& moves) {
  if (moves.empty()) return;
  Game played = game;
  try {
    for (const std::string& word : moves) play_move(played, word);
  } catch (const IllegalMove& illegal) {
    throw IllegalMove(fmt::format("move {}: {}", played.history().size() + 1, illegal.what()));
  }
  game = std::move(played);
}

std::string line_in_words(const Game& game, const Moves& line, Notation notation) {
  return fmt::format("{}", fmt::join(write_line(game, line, notation), " "));
}

std::string legal_moves_in_words(const Game& game) {
  std::string words;
  for (const Move move : game.legal_moves())
    words += (words.empty() ? "" : " ") + write_move(game, move);
  return words;
}

}  // namespace cardsmith::patience
