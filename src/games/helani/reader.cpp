#include "games/helani/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "cardsmith/cards/names.hpp"
#include "games/helani/clean_deal.hpp"
#include "games/helani/cost.hpp"

namespace cardsmith::helani {
namespace {

using text::Word;
using text::Words;

bool is_cost(const Word& word) { return std::holds_alternative<int>(parse_cost(word.text)); }

/// A row runs to the end of its line, or to the two cards that start another deal on that line.
Words row_of(Words line) {
  const auto are_cards = [](const Word& a, const Word& b) { return a.card && b.card; };
  return line.first(std::adjacent_find(line.begin(), line.end(), are_cards) - line.begin());
}

bool follows_only_blanks(const Word& word) {
  const text::Gap& gap = word.before;
  return gap.characters > 0 && gap.commas + gap.semicolons + gap.tabs == 0;
}

/// The likely reason for a row of too many cells.
std::string_view why_too_long(const std::vector<Word>& cells) {
  const auto spaced = std::count_if(cells.begin(), cells.end(), follows_only_blanks);
  if (std::ssize(cells) - spaced == kRanks) return "; write each cost without a space inside it";
  return cells.size() == kRanks + 1 ? "; if the first column numbers the rows, remove it" : "";
}

}  // namespace

struct Reader::Ends {
  std::optional<Word> start;
  std::optional<Word> end;
};

struct Reader::Rows {
  Deal::Costs costs{};
  std::array<bool, kSuits> filled{};
  int count = 0;
  bool labelled = false;
  bool first_counts_to_13 = false;
  text::Place first;
  text::Place last;
};

std::optional<text::Labelled<Deal>> Reader::next() {
  const bool in_our_order = columns_ == kAceToKing && !end_first_;
  if (const auto clean = read_clean_deal(in_our_order ? tokens_.unread_lines() : "")) {
    text::Labelled<Deal> read{clean->deal, tokens_.take_label()};
    tokens_.skip_lines(clean->bytes, clean->lines);
    ++deals_;
    return read;
  }
  Ends ends;
  if (!find_deal(ends)) {
    tokens_.end_deal();
    if (deals_ > 0 || !tokens_.first_text()) return std::nullopt;
    tokens_.fail(*tokens_.first_text(), "there is text here but no deal: two cards and 52 costs");
  }
  read_ends(ends);
  std::string label = tokens_.take_label();
  Rows rows{.first = ends.start->place, .last = ends.end->place};
  while (rows.count < kSuits) read_row(rows);
  tokens_.end_deal();
  look_for_fifth_row(rows);
  ++deals_;
  return text::Labelled<Deal>{{*ends.start->card, *ends.end->card, rows.costs}, std::move(label)};
}

/// Moves past empty lines, dividing lines and header rows.
bool Reader::find_words() {
  do {
    const Words line = tokens_.words();
    const std::optional<Columns> header = header_of(line);
    const bool is_titled =
        line.size() == kRanks + 1 && line[0].has_letter() && !suit_of_label(line[0]);
    if (header || (is_titled && counts_to_13(line.subspan(1)))) {
      columns_ = header.value_or(kAceToKing);
      tokens_.drop(line.size());
    }
    if (!text::Contents(tokens_.words()).is_empty()) return true;
    tokens_.skip_heading();
  } while (tokens_.next_line());
  return false;
}

/// Moves past headings, and past an answer such as the statement's sample has below its deal.
bool Reader::find_deal(Ends& ends) {
  for (bool path_may_follow = false; find_words();) {
    const Words line = tokens_.words();
    const text::Contents has(line);
    const bool is_path = path_may_follow && has.cards == std::ssize(line);
    path_may_follow = deals_ > 0 && has.numbers == 2 && line.size() == 2;
    if (is_path && line.size() == 2) ends = {line[0], line[1]};  // it is no path if costs follow
    if (is_path || path_may_follow || counts_to_13(line)) {
      tokens_.drop(line.size());
    } else if (!tokens_.at_line_start() || !skip_heading(line, has, ends)) {
      return true;
    }
  }
  return false;
}

/// Skips the line if it is a heading. If costs come next it had the two cards, so they are noted.
bool Reader::skip_heading(Words line, const text::Contents& has, Ends& ends) {
  if (!has.is_heading() || has.numbers > 4 * has.words) return false;
  if (has.cards == 0) note_order(line);
  const bool names_ends = note_ends(line, ends) > 0;
  if (names_ends) {
    if (has.cards == 2 && line.size() == 4 && name_in(line[0]) == "start") return false;
  } else if (line.size() == 2 && has.cards == 1) {
    return false;
  } else if (line.size() > 1 && (line.back().card || line.end()[-2].card)) {
    ends = {line.end()[-2], line.back()};
  } else if (name_in(line[0]) != "costs" && !names_end(line[0])) {
    ends = {};
  }
  names_ends || has.cards == 2 ? tokens_.take_heading() : tokens_.skip_heading();
  return true;
}

/// Follows a header such as "deal,end,start". The same words in a sentence may mean nothing.
void Reader::note_order(Words line) {
  const auto start = std::find_if(line.begin(), line.end(), names_start);
  const auto end = std::find_if(line.begin(), line.end(), names_end);
  if (start == line.end() || end == line.end()) return;
  const auto is_prose = [](const Word& word) {
    return !name_in(word).empty() && !names_start(word) && !names_end(word);
  };
  const bool is_header = std::none_of(line.begin(), line.end(), is_prose) ||
                         std::none_of(line.begin(), line.end(), follows_only_blanks);
  end_first_ = end < start && is_header;
  if (end < start && !is_header)
    tokens_.warn(end->place, "this names the end first, but each first card is read as the start");
}

/// Notes each card that is named as the start or the end. Returns how many words lie up to the
/// last.
std::size_t Reader::note_ends(Words line, Ends& ends) {
  std::size_t taken = 0;
  std::optional<Word>* named = nullptr;
  for (const Word& word : line) {
    if (names_start(word)) named = &ends.start;
    if (names_end(word)) named = &ends.end;
    const auto card =
        word.card ? word.card : parse_card(word.text.substr(word.text.find_last_of(":=") + 1));
    if (named == nullptr || !card) continue;
    *std::exchange(named, nullptr) = {word.text, word.place, {}, card};
    taken = &word - line.data() + 1;
  }
  return taken;
}

void Reader::read_ends(Ends& ends) {
  Ends named;
  const std::size_t taken = note_ends(tokens_.words(), named);
  const text::Contents has(tokens_.words());
  const bool at_costs = has.cards == 0 && has.numbers >= kRanks;
  if (named.start && named.end) {
    ends = named;
    tokens_.skip(taken);
  } else if (at_costs && ends.start.has_value() != ends.end.has_value()) {
    fail((ends.start ? ends.start : ends.end)->place,
         fmt::format("no card is named as the {} to go with this one", ends.end ? "start" : "end"));
  } else if (!at_costs || !ends.start) {
    skip_title(tokens_);
    const Words line = tokens_.words();
    if (line[0].card && line.size() == 1)
      fail(line[0].place, "the end card must follow the start card on its line");
    ends = {line[0], line[line[0].card ? 1 : 0]};
    if (ends.end->before.holds_empty_cell())
      fail(ends.end->place, "there is an empty cell before the end card");
    if (end_first_) std::swap(ends.start, ends.end);
    tokens_.drop(std::min<std::size_t>(line.size(), 2));
  }
  for (const auto& [word, role] : {std::pair{*ends.start, "start"}, {*ends.end, "end"}}) {
    if (word.card) continue;
    fail(word.place, fmt::format("expected the {} card, such as D10, but {} is not a card", role,
                                 text::in_quotes(word.text)));
  }
  if (ends.start->card == ends.end->card) {
    fail(ends.end->place, suit_first(*ends.end->card) + " is both the start and the end card");
  }
}

void Reader::read_row(Rows& rows) {
  const auto names_costs = [](const Word& word) {
    return name_in(word) == "costs" || word.text == ":";
  };
  while (find_words() && names_costs(tokens_.words()[0])) tokens_.drop(1);
  Words row = row_of(tokens_.words());
  if (row.empty()) {
    fail(rows.last, fmt::format("only {} of the 4 rows of costs are here{}", rows.count,
                                tokens_.comment_hint(rows.first)));
  }
  const std::size_t words = row.size();
  const text::Place place = row.front().place;
  rows.last = row.back().place;

  const std::optional<Suit> label = suit_of_label(row.front());
  if (label && rows.count == 1 && rows.first_counts_to_13)
    rows = {.first = rows.first, .last = rows.last};
  if (rows.count == 0) rows.first_counts_to_13 = counts_to_13(row);
  while (label && !row.empty() && suit_of_label(row.front()) == label) row = row.subspan(1);
  if (rows.count > 0 && rows.labelled != label.has_value()) {
    fail(place, "if one row starts with its suit, every row must");
  }
  rows.labelled = label.has_value();
  const int suit = label ? index(*label) : rows.count;
  if (rows.filled[suit])
    fail(place, fmt::format("there are two rows for {}", text::kSuitNames[suit]));

  const std::vector<Word> cells = cells_of(row);
  const bool whole_pack = cells.size() == kCards && rows.count == 0 && !label;
  for (std::size_t at = 0; at < cells.size(); ++at)
    rows.costs[(suit + at / kRanks) % kSuits * kRanks + columns_[at % kRanks]] = cost_at(cells, at);
  if (cells.size() != kRanks && !whole_pack) {
    fail(cells.size() > kRanks ? cells[kRanks].place : rows.last,
         fmt::format("the row for {} has {}{} costs, not 13{}{}", text::kSuitNames[suit],
                     cells.size(), words == text::Tokenizer::kLookahead ? " or more" : "",
                     why_too_long(cells), tokens_.comment_hint(place)));
  }
  rows.filled[suit] = true;
  rows.count += whole_pack ? kSuits : 1;
  tokens_.drop(words);
}

int Reader::cost_at(Words cells, std::size_t at) const {
  const Word& cell = cells[at];
  if (at > 0 && cell.before.holds_empty_cell())
    fail(cell.place, fmt::format("there is an empty cell before {}", text::in_quotes(cell.text)));
  const auto cost = parse_cost(cell.text);
  if (const auto* cause = std::get_if<std::string>(&cost)) fail(cell.place, *cause);
  return std::get<int>(cost);
}

/// If the first row may number the columns, a fifth shows that it does. This looks only at what
/// has arrived, since an answer never waits for more input.
void Reader::look_for_fifth_row(Rows& rows) {
  if (!may_start_with_header(rows.costs)) return;
  while (tokens_.words().empty() && tokens_.line_has_arrived()) tokens_.next_line();
  const std::vector<Word> cells = cells_of(tokens_.words());
  const bool is_whole = cells.size() == kRanks || cells.size() == kCards;
  if (!is_whole || !std::all_of(cells.begin(), cells.end(), is_cost)) return;
  if (std::exchange(rows.first_counts_to_13, false)) {
    std::copy(rows.costs.begin() + kRanks, rows.costs.end(), rows.costs.begin());
    rows.filled[--rows.count] = false;
    read_row(rows);
    look_for_fifth_row(rows);
  } else if (!counts_to_13(cells)) {
    fail(cells[0].place,
         "this is a fifth row of costs: a header row must read A 2 3 ... K, and a new deal must "
         "start with its two cards");
  }
}

void Reader::fail(text::Place place, std::string_view cause) const {
  tokens_.fail(place, fmt::format("{} (deal {})", cause, deals_ + 1));
}

}  // namespace cardsmith::helani
