#include "games/patience/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/move.hpp"
#include "games/patience/game_in_progress.hpp"
#include "games/patience/standard_notation.hpp"

namespace cardsmith::patience {

struct Reader::Partial {
  /// Adds a run with no cards, which stands for an empty cell or column.
  void leave_empty(Run::Part part) {
    if (runs.size() < 2 * kCards) runs.push_back({part, {}});
  }
  int count_runs(Run::Part part) const {
    return static_cast<int>(
        std::count_if(runs.begin(), runs.end(), [&](const Run& run) { return run.part == part; }));
  }

  /// Only a game in progress has any that are empty.
  Runs runs;
  /// Where the next card goes: to the last run, or to a new one of this part.
  std::optional<Run::Part> opening;
  /// Whether the last line may be the start of a list that has one card on each line.
  bool has_open_list = false;
  /// Those of the talon and the foundation that have had their label.
  std::set<Run::Part> named;
  int numbered_lines = 0;
  bool has_label = false;
  bool is_json = false;
  bool after_gap = false;
  bool is_in_progress = false;
  /// Whether its columns start with a colon. If they do not, a blank line is an empty column.
  bool has_column_marks = false;

  CardSet seen;
  CardSet in_brackets;
  int count = 0;
  std::array<text::Place, kCards> places{};
  text::Place start;
  std::optional<std::pair<Card, text::Place>> repeat;
  std::string label;
  /// The first word that was skipped, though it may have been part of the board.
  std::optional<text::Word> skipped;
};

std::optional<text::Labelled<Position>> Reader::next() {
  Partial board;
  const CardSet needed = shape_.base ? CardSet::pack() - *shape_.base : CardSet::pack();
  const auto is_full = [&] { return board.count >= (needed | board.seen).size(); };
  while (!is_full() && skip_all_but_data(board) && !starts_another(board)) take_line(board);
  if (board.count == 0) {
    tokens_.end_deal();
    if (boards_ == 0 && tokens_.first_text())
      tokens_.fail(*tokens_.first_text(), "there is text here but no board of " + describe(shape_));
    return std::nullopt;
  }
  Position position = position_of(board);
  ++boards_;
  spaces_to_come_ = board.has_column_marks ? static_cast<int>(position.table.size()) -
                                                 board.count_runs(Run::Part::table)
                                           : 0;
  tokens_.end_deal();
  return text::Labelled<Position>{std::move(position), std::move(board.label)};
}

/// Stops at a label or a card. Returns false at the end.
bool Reader::skip_all_but_data(Partial& board) {
  while (!tokens_.words().empty() || tokens_.next_line()) {
    if (board.count == 0 && skip_answer(board)) continue;
    if (shape_.cells > 0 && take_column_mark(board)) continue;
    const text::Words line = tokens_.words();
    if (const std::size_t at = number_field_at(line);
        at > 0 && at < line.size() && line[at].text == "deck")
      tokens_.fail(line[at].place,
                   "this is a deck for Clock, which is listed from its bottom, and not a board");
    std::size_t title = 0;
    while (title < line.size() && !line[title].card && !label_at(line.subspan(title), shape_))
      ++title;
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
    if ((board.count > 0 || contents.cards > 0) && contents.words > 0 && !board.skipped)
      board.skipped = line.front();
    board.after_gap = true;
    tokens_.skip_heading();
  }
  return false;
}

/// Takes the colon that starts a column of a game in progress, and notes the empty columns.
bool Reader::take_column_mark(Partial& board) {
  const text::Words line = tokens_.words();
  if (line.empty() && board.is_in_progress && !board.has_column_marks)
    board.leave_empty(Run::Part::table);
  if (line.empty() || line[0].text != ":" || !tokens_.at_line_start()) return false;
  const bool is_space = line.size() == 1;
  tokens_.drop(1);
  if (is_space && !board.is_in_progress && spaces_to_come_-- > 0) return true;
  if (!std::exchange(board.has_column_marks, true)) {
    std::erase_if(board.runs,
                  [](const Run& run) { return run.part == Run::Part::table && run.cards.empty(); });
  }
  board.is_in_progress = true;
  if (is_space) board.leave_empty(Run::Part::table);
  return true;
}

/// Skips what `solve` printed for the board before, if it was pasted below it.
bool Reader::skip_answer(Partial& board) {
  if (boards_ == 0 || !is_verdict(tokens_.words())) return false;
  tokens_.skip_heading();
  if (!tokens_.next_line()) return true;
  const text::Words line = tokens_.words();
  const auto is_move = [&](const text::Word& word) {
    return parse_move(word.text) || (shape_.cells > 0 && StandardNotation::spells(word.text));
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
  if (label && board.count > 0 && board.named.contains(label->part)) return true;
  if (label && label->number == 1 && board.numbered_lines > 1) return true;
  const auto is_seen = [&](const text::Word& word) {
    return word.card && board.seen.contains(*word.card);
  };
  const auto cards = std::count_if(line.begin(), line.end(), text::is_card);
  const auto repeats = std::count_if(line.begin(), line.end(), is_seen);
  // It takes two signs, since each alone may be a doubled card or a blank line within the board.
  const bool overflows = board.count + cards > kCards;
  const bool would_end = board.count + cards >= kCards - 1;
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
  if (label.part != Run::Part::table && !board.named.insert(label.part).second && board.count > 0) {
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
  if (shape_.cells > 0 && label.part != Run::Part::table) board.is_in_progress = true;
  board.is_json = board.is_json || label.is_key;
}

void Reader::take_word(Partial& board, const text::Word& word) {
  const bool founds = board.opening == Run::Part::foundation;
  if (founds && shape_.builds()) return take_home(board, word);
  if (board.opening == Run::Part::cell) return take_cell(board, word);
  if (founds && (shape_.base ? word.card == shape_.base : is_nothing(word))) {
    board.opening = Run::Part::table;  // it says only what the rules do
    return;
  }
  if (founds && shape_.base) {
    tokens_.fail(word.place,
                 fmt::format("the foundation of board {} must be {}, not {}", boards_ + 1,
                             rank_first(*shape_.base), text::in_quotes(word.text)));
  }
  take_card(board, card_of(word), word.place);
  if (word.is_face_down) board.in_brackets |= *word.card;
}

/// A suit is given by its top card, as "H-3" or "3H".
void Reader::take_home(Partial& board, const text::Word& word) {
  std::optional<Pile> cards = is_nothing(word) ? Pile() : suit_at_home(word);
  if (!cards) cards = up_to(card_of(word));
  if (shape_.cells == 0 && !cards->empty()) {
    tokens_.fail(
        word.place,
        fmt::format("board {} must be as it was dealt, with nothing at home or in the waste; "
                    "give the moves with --after",
                    boards_ + 1));
  }
  for (const Card card : *cards) take_card(board, card, word.place);
  board.opening = Run::Part::foundation;
}

void Reader::take_cell(Partial& board, const text::Word& word) {
  // fc-solve leaves an empty cell blank, and gives each a field of 4 after "Freecells:".
  constexpr std::uint64_t kFirstField = 13;
  const std::uint64_t column = word.place.column;
  const bool is_in_field =
      column >= kFirstField && (column - kFirstField) % 4 == 0 && word.before.characters > 1;
  const auto field = static_cast<int>(std::min<std::uint64_t>((column - kFirstField) / 4, kCards));
  while (is_in_field && field < shape_.cells && board.count_runs(Run::Part::cell) < field &&
         board.runs.size() < kCards)
    board.leave_empty(Run::Part::cell);
  is_nothing(word) ? board.leave_empty(Run::Part::cell)
                   : take_card(board, card_of(word), word.place);
  board.opening = Run::Part::cell;
}

void Reader::take_card(Partial& board, Card card, text::Place place) {
  if (board.count++ == 0) {
    board.label = tokens_.take_label();
    board.start = place;
  }
  if (!board.seen.contains(card)) {
    board.places[card.index()] = place;
  } else if (!board.repeat) {
    board.repeat = {card, place};
  }
  board.seen |= card;
  if (const auto part = std::exchange(board.opening, std::nullopt))
    board.runs.push_back({.part = *part, .start = place, .is_plain = !board.has_label});
  board.runs.back().cards.push_back(card);
  board.runs.back().places.push_back(place);
}

Card Reader::card_of(const text::Word& word) const {
  if (word.card) return *word.card;
  tokens_.fail(word.place, fmt::format("{} in board {} is not a card, such as TS or 10\u2660",
                                       text::in_quotes(word.text), boards_ + 1));
}

Position Reader::position_of(const Partial& board) const {
  const CardSet missing = CardSet::pack() - board.seen - (shape_.base ? *shape_.base : CardSet());
  std::string lack = missing.empty() ? "" : ", and " + text::describe_missing(missing);
  if (!missing.empty()) lack += tokens_.comment_hint(board.start);
  if (!missing.empty() && board.skipped) {
    lack += fmt::format("; {} on line {} was not read as part of it",
                        text::in_quotes(board.skipped->text), board.skipped->place.line);
  }
  if (board.repeat) {
    const auto [card, place] = *board.repeat;
    tokens_.fail(place,
                 fmt::format("{} appears twice in board {}, first on line {}{}", rank_first(card),
                             boards_ + 1, board.places[card.index()].line, lack));
  }
  if (board.is_in_progress && !missing.empty())
    tokens_.fail(board.start,
                 fmt::format("board {} has {} cards{}", boards_ + 1, board.count, lack));
  auto outcome = board.is_in_progress ? arranged_in_progress(shape_, board.runs)
                                      : arranged(shape_, board.runs);
  if (const Misfit* const misfit = std::get_if<Misfit>(&outcome)) {
    const std::string forms = fmt::format(
        ". A board is {}; or one line of 52 cards{}", describe(shape_),
        shape_.cells > 0 ? "; or a game in progress, which starts with \"Foundations:\"" : "");
    tokens_.fail(misfit->place, fmt::format("in board {}, {}{}{}", boards_ + 1, misfit->cause, lack,
                                            board.is_in_progress ? "" : forms));
  }
  check_brackets(board, std::get<Position>(outcome));
  return std::get<Position>(std::move(outcome));
}

/// Brackets may be left out. But where they differ from the deal, another position was meant.
void Reader::check_brackets(const Partial& board, const Position& position) const {
  if (board.in_brackets.empty() || board.in_brackets == position.face_down) return;
  const CardSet needless = board.in_brackets - position.face_down;
  const Card card = (needless.empty() ? position.face_down - board.in_brackets : needless).first();
  tokens_.fail(board.places[card.index()],
               fmt::format("in board {}, {} is dealt face {}, so it should {}be in brackets",
                           boards_ + 1, rank_first(card), needless.empty() ? "down" : "up",
                           needless.empty() ? "" : "not "));
}

}  // namespace cardsmith::patience
