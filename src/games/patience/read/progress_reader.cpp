#include "games/patience/read/progress_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cardsmith/cards/lower_case.hpp"
#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/ranks.hpp"
#include "games/patience/read/labels.hpp"
#include "text/heading.hpp"

namespace cardsmith::patience {
namespace {

bool says_empty(const text::Word& word) {
  const std::string text = in_lower_case(word.text);
  return is_nothing(word) || text == "empty" || text == "(empty)";
}

/// ":", "3:", "3." or "Column 3:". It takes no words if there is none.
Label column_mark_at(text::Words line, const Shape& shape) {
  const std::string& first = line[0].text;
  if (first == ":") return {Run::Part::table, 1};
  if (first.size() == 2 && text::is_digit(first[0]) &&
      (first[1] == ':' || first[1] == '.' || first[1] == ')'))
    return {.part = Run::Part::table, .words = 1, .number = first[0] - '0'};
  const std::optional<Label> label = label_at(line, shape);
  return label && label->is_column && !label->attached ? *label : Label{Run::Part::table, 0};
}

}  // namespace

bool ProgressReader::take_mark(const PartialBoard& board) {
  const text::Words line = tokens_.words();
  if (!shape_.is_open() || !tokens_.at_line_start()) return false;
  if (line.empty()) {
    if (!tokens_.line_has_comment() && (is_in_progress() || board.count() > 0))
      note({Mark::Kind::blank_line, board.runs.size()});
    return false;
  }
  const text::Word& first = line[0];
  if (first.text.starts_with(':') && parse_card(first.text.substr(1)))
    fail(board, first.place, "the colon needs a space after it");
  const Label mark = column_mark_at(line, shape_);
  const text::Words rest = line.subspan(mark.words);
  const bool is_space = rest.empty() || (rest.size() == 1 && says_empty(rest[0]));
  const std::size_t words = is_space ? line.size() : mark.words;
  if (is_space && !is_in_progress() && board.count() == 0 && spaces_to_come_ > 0) {
    --spaces_to_come_;
  } else if (words > 0 && (is_in_progress() || first.text == ":")) {
    game_.is_in_progress = true;
    note({is_space ? Mark::Kind::space : Mark::Kind::column, board.runs.size(), first.place,
          mark.number});
  } else {
    if (!game_.title && !first.card && first.has_letter() && !text::Contents(line).is_heading() &&
        words_before_label(line, shape_) == line.size())
      game_.title = first;
    return false;
  }
  tokens_.drop(words);
  return true;
}

void ProgressReader::note(const Mark& mark) {
  if (game_.marks.size() < kCards) game_.marks.push_back(mark);
}

void ProgressReader::start_part(const PartialBoard& board) {
  game_.is_in_progress = shape_.is_open();
  std::erase_if(game_.marks, [&](const Mark& mark) {
    return mark.kind == Mark::Kind::blank_line && mark.runs_before == board.runs.size();
  });
}

/// A suit is given by its top card, as "H-3" or "3H".
void ProgressReader::take_home(PartialBoard& board, const text::Word& word) const {
  std::optional<Pile> cards = is_nothing(word) ? Pile() : suit_at_home(word);
  if (!cards) cards = up_to(board.card_of(word));
  if (!shape_.is_open() && !cards->empty()) {
    tokens_.fail(word.place, board.name() +
                                 " must be as it was dealt, with nothing at home or in the waste; "
                                 "give the moves with --after");
  }
  for (const Card card : *cards) board.take(card, word.place);
  board.opening = Run::Part::foundation;
}

void ProgressReader::take_cell(PartialBoard& board, const text::Word& word) {
  // fc-solve leaves an empty cell blank. After "Freecells:", each has a field 4 wide.
  constexpr std::uint64_t kBeforeFields = 10;
  const auto cells = static_cast<std::size_t>(shape_.cells);
  const std::uint64_t end = word.place.column + word.text.size() - 1;
  const std::uint64_t field = (end - kBeforeFields) / 4;
  if (end == kBeforeFields + 4 * field && word.before.characters > 1 && field <= cells &&
      field > game_.cells.size())
    game_.cells.resize(field - 1);
  std::optional<Card> card;
  if (!is_nothing(word)) card = board.card_of(word);
  if (card && game_.cells.size() >= cells) {
    fail(board, word.place,
         fmt::format("{} is in cell {}, but the game has only {}", rank_first(*card),
                     game_.cells.size() + 1, cells));
  }
  if (game_.cells.size() < kCards) game_.cells.push_back(card);
  if (card) board.take(*card, word.place);
  board.opening = Run::Part::cell;
}

Position ProgressReader::position_of(const PartialBoard& board) {
  if (game_.title) {
    fail(
        board, game_.title->place,
        text::in_quotes(game_.title->text) + R"( is not a label; the cells go after "Freecells:")");
  }
  Position position{.table = columns_of(board), .cells = game_.cells};
  const auto dealt = static_cast<std::size_t>(shape_.lengths.front());
  for (const Pile& column : position.table) {
    for (std::size_t i = dealt; i < column.size(); ++i) {
      if (fits(column[i], column[i - 1], shape_.description.build, position.base)) continue;
      fail(board, board.place_of(column[i]),
           fmt::format("{} cannot lie on {}, because only {} cards are dealt to a column",
                       rank_first(column[i]), rank_first(column[i - 1]), dealt));
    }
  }
  for (const Run& run : board.runs) {
    if (run.part == Run::Part::talon)
      fail(board, run.start, "there is a talon, but this game has none");
    for (const Card card : run.cards)
      position.gone |= run.part == Run::Part::foundation ? card : CardSet();
  }
  warn_if_across(board, position.table);
  spaces_to_come_ = shape_.lengths.size() - position.table.size();
  position.table.resize(shape_.lengths.size());
  position.cells.resize(shape_.cells);
  return position;
}

/// A blank line is an empty column only if nothing else marks one, and there is room for it.
std::vector<Pile> ProgressReader::columns_of(const PartialBoard& board) const {
  const std::size_t wanted = shape_.lengths.size();
  const auto count = [&](Mark::Kind kind) -> std::size_t {
    return std::count_if(game_.marks.begin(), game_.marks.end(),
                         [&](const Mark& mark) { return mark.kind == kind; });
  };
  const std::size_t written =
      std::count_if(board.runs.begin(), board.runs.end(),
                    [](const Run& run) { return run.part == Run::Part::table; });
  const bool blanks_are_spaces =
      count(Mark::Kind::blank_line) == game_.marks.size() && written + game_.marks.size() <= wanted;
  std::vector<Pile> columns;
  const auto add = [&](const Pile& column, text::Place place) {
    if (columns.size() == wanted)
      fail(board, place, fmt::format("the table has more than {} columns", wanted));
    columns.push_back(column);
  };
  auto mark = game_.marks.begin();
  for (std::size_t i = 0; i < board.runs.size(); ++i) {
    bool is_marked = false;
    for (; mark != game_.marks.end() && mark->runs_before == i; ++mark) {
      if (mark->number && *mark->number <= std::ssize(columns))
        fail(board, mark->place,
             fmt::format("number {} comes where {} was expected", *mark->number,
                         columns.size() + 1));
      while (std::ssize(columns) + 1 < mark->number.value_or(0)) add({}, mark->place);
      if (mark->kind == Mark::Kind::space || blanks_are_spaces) add({}, mark->place);
      is_marked = is_marked || mark->kind == Mark::Kind::column;
    }
    const Run& run = board.runs[i];
    if (run.part != Run::Part::table) continue;
    if (!is_marked && count(Mark::Kind::column) > 0)
      fail(board, run.start,
           "the other columns start with a mark such as a colon, but this line does not");
    add(run.cards, run.start);
  }
  return columns;
}

void ProgressReader::warn_if_across(const PartialBoard& board,
                                    const std::vector<Pile>& columns) const {
  const auto is_longer = [](const Pile& a, const Pile& b) { return a.size() > b.size(); };
  const bool is_marked = std::any_of(game_.marks.begin(), game_.marks.end(), [](const Mark& mark) {
    return mark.kind != Mark::Kind::blank_line;
  });
  if (is_marked || columns.size() < 2 || columns[0].size() < 3 ||
      !std::is_sorted(columns.begin(), columns.end(), is_longer))
    return;
  tokens_.warn(board.place_of(columns[0][0]),
               "these lines could be rows, but in a game in progress each line is read as a "
               "column; start each with a colon to say so");
}

void ProgressReader::fail(const PartialBoard& board, text::Place place,
                          const std::string& cause) const {
  tokens_.fail(place, fmt::format("in {}, {}", board.name(), cause));
}

}  // namespace cardsmith::patience
