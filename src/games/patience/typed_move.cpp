#include "games/patience/typed_move.hpp"

#include "cardsmith/cards/lower_case.hpp"
#include "cardsmith/patience/tidy.hpp"
#include "text/encoding.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

/// Word processors turn a hyphen into a dash or a minus sign, and books have a sign for "times".
std::string with_plain_signs(std::string_view typed) {
  std::string plain;
  for (const char32_t c : text::characters_of(typed)) {
    const bool is_dash = (c >= U'\u2010' && c <= U'\u2014') || c == U'\u2212';
    text::append_utf8(plain, is_dash ? U'-' : c == U'\u00D7' ? U'*' : c);
  }
  return plain;
}

/// The 5 of "draw*5", or 0 for any other word.
int draws_in(std::string_view word) {
  const int count = text::number_in(word.substr(word.find('*') + 1)).value_or(0);
  return count > 0 && in_lower_case(word) == "draw*" + std::to_string(count) ? count : 0;
}

bool means_all_home(const Shape& shape, std::string_view word) {
  return shape.builds() && in_lower_case(word) == "home";
}

void send_all_home(Game& game) {
  const Moves moves = all_moves_home(game.rules(), game.position());
  if (moves.empty() && !game.is_won()) throw IllegalMove("No card can go home");
  for (const Move move : moves) game.play(move);
}

/// Whether the word names one of the moves home with which the game so far ends.
bool repeats_move_home(Game game, const std::string& word) {
  while (!game.history().empty() && game.history().back().kind == Move::Kind::home) {
    const Move made = game.history().back();
    game.undo();
    if (in_lower_case(word) == write_move(game, made, Notation::catalog) ||
        parse_move(word) == made)
      return true;
  }
  return false;
}

}  // namespace

TypedMoves split_moves(std::string_view typed) {
  TypedMoves moves;
  const auto is_sign = [](char c) { return c == '+' || c == '-' || c == '*'; };
  for (std::string& word : text::split_words(with_plain_signs(typed))) {
    const std::size_t length = word.find_last_not_of("!?") + 1;
    if (length == 0 && !moves.empty()) continue;
    if (length > 0) word.resize(length);
    if (moves.empty() || !(is_sign(moves.back().back()) || is_sign(word.front())))
      moves.emplace_back();
    moves.back() += word;
  }
  return moves;
}

bool is_shorthand(const Shape& shape, std::string_view word) {
  return means_all_home(shape, word) || draws_in(word) > 0;
}

bool is_move(const Game& game, const std::string& word) try {
  return is_shorthand(game.rules().shape(), word) || read_move(game, word);
} catch (const IllegalMove&) {
  return true;
}

void play_move(Game& game, const std::string& word, Notation notation) try {
  if (means_all_home(game.rules().shape(), word)) return send_all_home(game);
  if (const int draws = draws_in(word)) {
    for (int i = 0; i < draws; ++i) game.play(Move::draw());
    return;
  }
  if (const std::optional<Move> move = read_move(game, word, notation))
    return play_written(game, *move, notation);
  const std::string legal = legal_moves_in_words(game);
  throw IllegalMove(text::in_quotes(word) + " is not a move" +
                    (legal.empty() ? "" : "; the moves here are " + legal));
} catch (const IllegalMove& illegal) {
  // Some authors write a move that the notation leaves out, or go on when the rest has gone home.
  if (notation == Notation::catalog && (game.is_won() || repeats_move_home(game, word)) &&
      is_move(game, word))
    return;
  if (!is_standard_move(game.rules().shape(), word)) throw;
  throw IllegalMove(word + ": " + illegal.what());
}

void play_seen_move(Game& game, const std::string& word, const WideCardSet& unseen) {
  const std::optional<Move> read =
      is_standard_move(game.rules().shape(), word) ? std::nullopt : read_move(game, word);
  const Move meant = read.value_or(Move::draw());
  WideCardSet named;
  if (meant.names_card()) named.set(meant.card);
  if (meant.names_other()) named.set(meant.other);
  if (const std::optional<Card> card = (named & unseen).first())
    throw IllegalMove("You cannot see " + rank_first(*card));
  play_move(game, word);
}

std::string legal_moves_in_words(const Game& game) {
  std::string words;
  for (const Move move : game.legal_moves())
    words += (words.empty() ? "" : " ") + write_move(game, move);
  return words;
}

}  // namespace cardsmith::patience
