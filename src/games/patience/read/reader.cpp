#include "games/patience/read/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/notation.hpp"

namespace cardsmith::patience {
namespace {

CardSet needed_cards(const Shape& shape) {
  return CardSet::pack() - (shape.base ? *shape.base : CardSet());
}

}  // namespace

struct Reader::Partial : PartialBoard {
  using PartialBoard::PartialBoard;

  /// Whether the last line may be the start of a list that has one card on each line.
  bool has_open_list = false;
  /// The parts other than the table that have had their label.
  std::set<Run::Part> named;
  int numbered_lines = 0;
  bool is_json = false;
  bool after_gap = false;
  CardSet in_brackets;
};

std::optional<text::Labelled<Position>> Reader::next() {
  Partial board(tokens_, boards_ + 1);
  const CardSet needed = needed_cards(shape_);
  const auto is_full = [&] { return board.count() >= (needed | board.seen()).size(); };
  while (!is_full() && skip_all_but_data(board) && !starts_another(board)) take_line(board);
  if (board.count() == 0) {
    tokens_.end_deal();
    if (boards_ == 0 && tokens_.first_text())
      tokens_.fail(*tokens_.first_text(), "there is text here but no board of " + describe(shape_));
    return std::nullopt;
  }
  Position position = position_of(board);
  ++boards_;
  progress_.end_board();
  tokens_.end_deal();
  return text::Labelled<Position>{std::move(position), std::move(board.title)};
}

/// Stops at a label or a card. Returns false at the end.
bool Reader::skip_all_but_data(Partial& board) {
  while (!tokens_.words().empty() || tokens_.next_line()) {
    if (board.count() == 0 && skip_answer(board)) continue;
    if (progress_.take_mark(board)) continue;
    const text::Words line = tokens_.words();
    if (const std::size_t at = number_field_at(line);
        at > 0 && at < line.size() && line[at].text == "deck")
      tokens_.fail(line[at].place,
                   "this is a deck for Clock, which is listed from its bottom, and not a board");
    const auto first_card = std::find_if(line.begin(), line.end(), text::is_card);
    const std::size_t title =
        std::min<std::size_t>(first_card - line.begin(), words_before_label(line, shape_));
    const text::Contents contents(line);
    const bool has_label = title < line.size() && !line[title].card;
    if (has_label &&
        (title == 0 || contents.cards > text::Contents(line.subspan(title + 1)).words)) {
      text::skip_title(tokens_, title);
      return true;
    }
    if (!contents.is_heading()) {
      text::skip_title(tokens_);
      return true;
    }
    if ((board.count() > 0 || contents.cards > 0) && contents.words > 0 && !board.skipped)
      board.skipped = line.front();
    board.after_gap = true;
    tokens_.skip_heading();
  }
  return false;
}

/// Skips what `solve` printed for the board before, if it was pasted below it.
bool Reader::skip_answer(Partial& board) {
  if (boards_ == 0 || !is_verdict(tokens_.words())) return false;
  tokens_.skip_heading();
  if (!tokens_.next_line()) return true;
  const text::Words line = tokens_.words();
  const auto is_move = [&](const text::Word& word) {
    return parse_move(word.text) || is_standard_move(shape_, word.text);
  };
  if (line.empty() || !std::all_of(line.begin(), line.end(), is_move)) return true;
  if (std::count_if(line.begin(), line.end(), text::is_card) == kCards)
    tokens_.warn(line[0].place,
                 "this line was taken for the moves of the board above, and not for a pack");
  board.skipped = line.front();
  tokens_.take_label();
  tokens_.drop(line.size());
  return true;
}

/// A board that lacks a card must not take one from the next.
bool Reader::starts_another(const Partial& board) {
  const text::Words line = tokens_.words();
  const std::optional<Label> label = label_at(line, shape_);
  if (label && board.count() > 0 && board.named.contains(label->part)) return true;
  if (label && label->number == 1 && board.numbered_lines > 1) return true;
  const auto is_seen = [&](const text::Word& word) {
    return word.card && board.seen().contains(*word.card);
  };
  const auto cards = std::count_if(line.begin(), line.end(), text::is_card);
  const auto repeats = std::count_if(line.begin(), line.end(), is_seen);
  // It takes two signs, since each alone may be a doubled card or a blank line within the board.
  const bool overflows = board.count() + cards > kCards;
  const bool would_end = board.count() + cards >= kCards - 1;
  return 2 * repeats > cards ? board.after_gap || overflows
                             : repeats > 0 && board.after_gap && would_end;
}

void Reader::take_line(Partial& board) {
  const text::Words line = tokens_.words();
  // A label on a line of its own is for the next line, unless it names what may be empty.
  const bool is_blank =
      board.opening == Run::Part::cell ||
      (board.opening == Run::Part::foundation && shape_.foundation != Foundation::dealt);
  const bool goes_on = board.has_open_list && !board.after_gap;
  if (is_blank || (!board.opening && !goes_on)) board.opening = Run::Part::table;
  for (std::size_t at = 0; at < line.size();) {
    const text::Word& word = line[at];
    if (const std::optional<Label> label = label_at(line.subspan(at), shape_)) {
      start_part(board, *label, word.place);
      if (label->attached) take_word(board, *label->attached);
      at += label->words;
    } else if (const std::size_t field = number_field_at(line.subspan(at))) {
      at += field;
    } else {
      if (word.before.parts_lists() && !board.opening) board.opening = Run::Part::table;
      take_word(board, word);
      if (at > 1 && !word.before.is_like(line[1].before) && !board.runs.empty())
        board.runs.back().is_plain = false;
      ++at;
    }
  }
  board.has_open_list = board.is_json && line.size() == 1 && !board.runs.empty();
  board.after_gap = false;
  tokens_.drop(line.size());
}

void Reader::start_part(Partial& board, const Label& label, text::Place place) {
  if (label.part != Run::Part::table && !board.named.insert(label.part).second &&
      board.count() > 0) {
    constexpr std::array kNames{"table", "foundation", "talon", "line of cells"};
    tokens_.fail(place, fmt::format("board {} has a second {}", boards_ + 1,
                                    kNames.at(static_cast<std::size_t>(label.part))));
  }
  if (label.number && label.number != ++board.numbered_lines) {
    tokens_.fail(place, fmt::format("number {} comes here in board {}, where {} was expected",
                                    *label.number, boards_ + 1, board.numbered_lines));
  }
  board.opening = label.part;
  board.has_label = true;
  board.opens_column = label.is_column;
  if (label.part != Run::Part::table) progress_.start_part(board);
  board.is_json = board.is_json || label.is_key;
}

void Reader::take_word(Partial& board, const text::Word& word) {
  const bool founds = board.opening == Run::Part::foundation;
  if (founds && shape_.builds()) return progress_.take_home(board, word);
  if (board.opening == Run::Part::cell) return progress_.take_cell(board, word);
  if (founds && (shape_.base ? word.card == shape_.base : is_nothing(word))) {
    board.opening = Run::Part::table;  // it says only what the rules do
    return;
  }
  if (founds && shape_.base) {
    tokens_.fail(word.place,
                 fmt::format("the foundation of board {} must be {}, not {}", boards_ + 1,
                             rank_first(*shape_.base), text::in_quotes(word.text)));
  }
  board.take(board.card_of(word), word.place);
  if (word.is_face_down) board.in_brackets |= *word.card;
}

Position Reader::position_of(const Partial& board) {
  const std::string lack = board.lack_of(needed_cards(shape_));
  if (progress_.is_in_progress()) {
    if (lack.empty()) return progress_.position_of(board);
    tokens_.fail(board.runs.front().start,
                 fmt::format("{} has {} cards{}", board.name(), board.count(), lack));
  }
  auto outcome = arranged(shape_, board.runs);
  if (const Misfit* const misfit = std::get_if<Misfit>(&outcome)) {
    tokens_.fail(
        misfit->place,
        fmt::format(
            "in {}, {}{}. A board is {}; or one line of 52 cards{}", board.name(), misfit->cause,
            lack, describe(shape_),
            shape_.is_open() ? "; or a game in progress, which starts with \"Foundations:\"" : ""));
  }
  check_brackets(board, std::get<Position>(outcome));
  return std::get<Position>(std::move(outcome));
}

/// Brackets may be left out. But where they differ from the deal, another position was meant.
void Reader::check_brackets(const Partial& board, const Position& position) const {
  const CardSet in_brackets = board.in_brackets & position.on_table();
  if (in_brackets.empty() || in_brackets == position.face_down) return;
  const CardSet needless = in_brackets - position.face_down;
  const Card card = (needless.empty() ? position.face_down - in_brackets : needless).first();
  const auto line_of = [&](Card each) { return board.place_of(each).line; };
  const bool is_across = line_of(position.table[0][0]) == line_of(position.table[1][0]);
  tokens_.fail(
      board.place_of(card),
      fmt::format(
          "in {}, {} is dealt face {}, so it should {}be in brackets{}", board.name(),
          rank_first(card), needless.empty() ? "down" : "up", needless.empty() ? "" : "not ",
          is_across ? "; the lines were read as rows, because columns start with the shortest"
                    : ""));
}

}  // namespace cardsmith::patience
