#include "games/patience/history.hpp"

#include <fmt/format.h>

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

struct Repeated {
  std::string move;
  int times = 1;
};

/// A word with no count from 1 to 999 is kept whole.
Repeated repeated(const std::string& word) {
  const std::size_t star = word.find('*');
  const std::string count = star == std::string::npos ? "" : word.substr(star + 1);
  const int times = text::number_in(count).value_or(0);
  if (times < 1 || times > 999 || count != std::to_string(times)) return {word};
  return {word.substr(0, star), times};
}

bool means_all_home(const Shape& shape, const std::string& word) {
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

void play_once(Game& game, const std::string& word, Notation notation) try {
  if (const std::optional<Move> move = read_move(game, word, notation))
    return play_written(game, *move, notation);
  const std::string legal = legal_moves_in_words(game);
  throw IllegalMove(text::in_quotes(word) + " is not a move" +
                    (legal.empty() ? "" : "; the moves here are " + legal));
} catch (const IllegalMove& illegal) {
  // Some authors write a move that the notation would have left out.
  if (notation == Notation::catalog && repeats_move_home(game, word)) return;
  if (!is_standard_move(game.rules().shape(), word)) throw;
  throw IllegalMove(word + ": " + illegal.what());
}

void drop_line(text::Tokenizer& tokens) {
  while (!tokens.words().empty()) tokens.drop(tokens.words().size());
}

/// Whether it starts a paragraph that `explain` or `advise` prints after its table.
bool starts_explanation(text::Words line) {
  const std::string words = text::joined(line).text;
  return words.starts_with("Cards in < > are") ||
         words.starts_with("Best play knows every card.") || words.starts_with("Looking back") ||
         words.starts_with("Advice:") || words.starts_with("With best play each move leads to");
}

}  // namespace

TypedMoves split_moves(std::string_view typed) {
  TypedMoves moves;
  const auto is_sign = [](char c) { return c == '+' || c == '-' || c == '*'; };
  for (std::string& word : text::split_words(with_plain_signs(typed))) {
    if (const std::size_t last = word.find_last_not_of("!?"); last != std::string::npos)
      word.resize(last + 1);
    if (moves.empty() || !(is_sign(moves.back().back()) || is_sign(word.front())))
      moves.emplace_back();
    moves.back() += word;
  }
  return moves;
}

bool is_move(const Game& game, const std::string& word) try {
  return means_all_home(game.rules().shape(), word) || read_move(game, repeated(word).move);
} catch (const IllegalMove&) {
  return true;
}

void play_move(Game& game, const std::string& word, Notation notation) {
  if (means_all_home(game.rules().shape(), word)) return send_all_home(game);
  const auto [move, times] = repeated(word);
  for (int i = 0; i < times; ++i) play_once(game, move, notation);
}

void play_seen_move(Game& game, const std::string& word, const WideCardSet& unseen) {
  const std::string move = repeated(word).move;
  const std::optional<Move> read =
      is_standard_move(game.rules().shape(), move) ? std::nullopt : read_move(game, move);
  const Move meant = read.value_or(Move::draw());
  WideCardSet named;
  if (meant.names_card()) named.set(meant.card);
  if (meant.names_other()) named.set(meant.other);
  if (const std::optional<Card> card = (named & unseen).first())
    throw IllegalMove("You cannot see " + rank_first(*card));
  play_move(game, word);
}

void play_history(Game& game, const TypedMoves& moves, Notation notation) {
  if (moves.empty()) return;
  Game played = game;
  for (std::size_t i = 0; i < moves.size(); ++i) try {
      play_move(played, moves[i], notation);
    } catch (const IllegalMove& illegal) {
      // There, the moves that are not written make it hard to find a move by its number.
      const std::string word =
          notation == Notation::catalog ? fmt::format(" (word {})", i + 1) : "";
      throw IllegalMove(
          fmt::format("move {}{}: {}", played.history().size() + 1, word, illegal.what()));
    }
  game = std::move(played);
}

std::runtime_error bad_move_after(std::string_view deal, const IllegalMove& refusal) {
  return std::runtime_error(fmt::format("--after, {}, {}", deal, refusal.what()));
}

bool skip_answer(text::Tokenizer& tokens, const Shape& shape) {
  const text::Words heading = tokens.words();
  if (heading.empty()) return false;
  if (starts_explanation(heading)) {
    for (drop_line(tokens); tokens.next_line() && !tokens.words().empty();) drop_line(tokens);
    return true;
  }
  const bool is_list = text::is_among(heading.back().text, "line: wins:");
  const bool is_verdict = text::is_among(heading[0].text, "won lost") &&
                          heading.size() == (heading.back().is_numeral() ? 2 : 1);
  if (!is_list && !is_verdict) return false;
  tokens.skip_heading();
  const auto is_part = [&](const text::Word& word) {
    return parse_move(repeated(word.text).move) || is_standard_move(shape, word.text) ||
           (is_list && (word.is_numeral() || means_all_home(shape, word.text)));
  };
  for (bool goes_on = true; goes_on && tokens.next_line(); goes_on = is_list) {
    const text::Words line = tokens.words();
    if (line.empty() || !std::all_of(line.begin(), line.end(), is_part) ||
        (is_list && line[0].card))
      break;
    if (cards_in(line).size() == kCards)
      tokens.warn(line[0].place,
                  "this line was taken for the moves of the board above, and not for a pack");
    tokens.take_label();
    drop_line(tokens);
  }
  return true;
}

std::string legal_moves_in_words(const Game& game) {
  std::string words;
  for (const Move move : game.legal_moves())
    words += (words.empty() ? "" : " ") + write_move(game, move);
  return words;
}

}  // namespace cardsmith::patience
