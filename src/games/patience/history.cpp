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
  const auto is_move = [&](const text::Word& word) {
    return parse_move(word.text) || is_standard_move(shape, word.text) ||
           (is_list && word.is_numeral());
  };
  for (bool goes_on = true; goes_on && tokens.next_line(); goes_on = is_list) {
    const text::Words line = tokens.words();
    if (line.empty() || !std::all_of(line.begin(), line.end(), is_move) ||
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
