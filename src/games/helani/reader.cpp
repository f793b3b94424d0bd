#include "games/helani/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "cardsmith/cards/names.hpp"
#include "games/helani/clean_deal.hpp"
#include "games/helani/cost.hpp"
#include "text/words.hpp"

namespace cardsmith::helani {
namespace {

using Words = std::span<const text::Word>;

bool is_card(const text::Word& word) { return parse_card(word.text).has_value(); }

/// "D", "Diamonds:", "diamond" or a symbol.
std::optional<Suit> suit_of_label(const text::Word& word) {
  std::string label = text::lowered(word.text);
  if (label.ends_with(':')) label.pop_back();
  for (int suit = 0; suit < kSuits; ++suit) {
    if (label == text::kSuitNames[suit] || label + 's' == text::kSuitNames[suit])
      return static_cast<Suit>(suit);
  }
  return parse_suit(label);
}

/// "A 2 3 ... K", perhaps after a title for the column of labels.
bool is_header_row(Words line) {
  constexpr std::array<std::string_view, kRanks> kSpelt{"ace", "", "", "",     "",      "",    "",
                                                        "",    "", "", "jack", "queen", "king"};
  if (line.size() == kRanks + 1) line = line.last(kRanks);
  if (line.size() != kRanks) return false;
  for (int rank = 0; rank < kRanks; ++rank) {
    const std::string& text = line[rank].text;
    if (parse_rank(text) != static_cast<Rank>(rank) && text::lowered(text) != kSpelt[rank])
      return false;
  }
  return true;
}

/// Rejoins "1,000" where the comma cannot be what splits the row.
std::vector<text::Word> cells_of(Words row) {
  const bool split_otherwise = std::any_of(row.begin(), row.end(), [&](const text::Word& word) {
    return &word != row.data() && word.before.tabs + word.before.semicolons > 0;
  });
  std::vector<text::Word> cells;
  for (const text::Word& word : row) {
    if (!cells.empty() && word.before.is_bare_comma() && (split_otherwise || word.before.quoted) &&
        text::is_digit(cells.back().text.back()) && text::is_digit(word.text.front())) {
      cells.back().text += ',' + word.text;
    } else {
      cells.push_back(word);
    }
  }
  return cells;
}

/// A row runs to the end of its line, or to the two cards that start another deal on that line.
Words row_of(Words line) {
  const auto next_deal =
      std::adjacent_find(line.begin(), line.end(),
                         [](const auto& a, const auto& b) { return is_card(a) && is_card(b); });
  return line.first(next_deal - line.begin());
}

}  // namespace

struct Reader::Grid {
  Deal::Costs costs{};
  std::array<bool, kSuits> filled{};
  int rows = 0;
  bool labelled = false;
  text::Place first;
  text::Place last;
};

std::optional<text::Labelled<Deal>> Reader::next() {
  if (const auto clean = read_clean_deal(tokens_.unread_lines())) {
    tokens_.skip_lines(clean->bytes, clean->lines);
    ++deals_;
    return text::Labelled<Deal>{clean->deal, {}};
  }
  text::Headings headings;
  if (!find_start_line(headings)) {
    if (deals_ == 0 && tokens_.first_text()) {
      tokens_.fail(*tokens_.first_text(), "there is text here but no deal: two cards and 52 costs");
    }
    return std::nullopt;
  }
  if (deals_ > 0 && headings.label().empty()) refuse_fifth_row();
  const Words line = tokens_.words();
  const Card start = read_card(line[0], "start");
  if (line.size() == 1) fail(line[0].place, "the end card must follow the start card on its line");
  if (line[1].before.holds_empty_cell())
    fail(line[1].place, "there is an empty cell before the end card");
  const Card end = read_card(line[1], "end");
  if (start == end) fail(line[1].place, suit_first(end) + " is both the start and the end card");
  Grid grid{.first = line[0].place, .last = line[1].place};
  tokens_.drop(2);
  while (grid.rows < kSuits) read_row(grid);
  ++deals_;
  return text::Labelled<Deal>{{start, end, grid.costs}, headings.label()};
}

void Reader::check_end_of_deal() {
  try {
    if (!find_words()) return;
  } catch (const text::InputError&) {
    return;  // what is not even text is no row of this deal
  }
  refuse_fifth_row();
}

void Reader::refuse_fifth_row() {
  const std::vector<text::Word> cells = cells_of(tokens_.words());
  const auto is_cost = [](const text::Word& cell) {
    return std::holds_alternative<int>(parse_cost(cell.text));
  };
  if (cells.size() != kRanks || !std::all_of(cells.begin(), cells.end(), is_cost)) return;
  tokens_.fail(cells.front().place,
               fmt::format("this is a fifth row of costs for deal {}: a header row must read A 2 3 "
                           "... K, and a new deal must start with its two cards",
                           deals_));
}

/// Moves past blank lines and header rows.
bool Reader::find_words() {
  while (tokens_.words().empty() || is_header_row(tokens_.words())) {
    tokens_.drop(tokens_.words().size());
    if (!tokens_.next_line()) return false;
  }
  return true;
}

bool Reader::find_start_line(text::Headings& headings) {
  if (!tokens_.words().empty()) return true;  // what follows data on its line is no heading
  while (find_words()) {
    if (!text::is_heading(tokens_.words())) return true;
    headings.take(tokens_);
  }
  return false;
}

Card Reader::read_card(const text::Word& word, std::string_view role) {
  if (const auto card = parse_card(word.text)) return *card;
  fail(word.place, fmt::format("expected the {} card, such as D10, but {} is not a card{}", role,
                               text::in_quotes(word.text), text::heading_hint(tokens_.words())));
}

void Reader::read_row(Grid& grid) {
  Words row = find_words() ? row_of(tokens_.words()) : Words();
  if (row.empty()) {
    fail(grid.last, fmt::format("only {} of the 4 rows of costs are here{}", grid.rows,
                                tokens_.comment_hint(grid.first)));
  }
  const std::size_t words = row.size();
  const text::Place place = row.front().place;
  grid.last = row.back().place;

  const std::optional<Suit> label = suit_of_label(row.front());
  while (label && !row.empty() && suit_of_label(row.front()) == label) row = row.subspan(1);
  if (grid.rows > 0 && grid.labelled != label.has_value()) {
    fail(place, "if one row starts with its suit, every row must");
  }
  grid.labelled = label.has_value();
  const int suit = label ? index(*label) : grid.rows;
  if (grid.filled[suit])
    fail(place, fmt::format("there are two rows for {}", text::kSuitNames[suit]));

  const std::vector<text::Word> cells = cells_of(row);
  std::vector<int> costs;
  for (const text::Word& cell : cells) {
    if (!costs.empty() && cell.before.holds_empty_cell()) {
      fail(cell.place, fmt::format("there is an empty cell before {}", text::in_quotes(cell.text)));
    }
    const auto cost = parse_cost(cell.text);
    if (const auto* cause = std::get_if<std::string>(&cost)) fail(cell.place, *cause);
    costs.push_back(std::get<int>(cost));
  }
  const bool whole_pack = costs.size() == kCards && grid.rows == 0 && !label;
  if (costs.size() != kRanks && !whole_pack) {
    fail(costs.size() > kRanks ? cells[kRanks].place : grid.last,
         fmt::format("the row for {} has {}{} costs, not 13{}", text::kSuitNames[suit],
                     costs.size(), words == text::Tokenizer::kLookahead ? " or more" : "",
                     tokens_.comment_hint(place)));
  }
  std::copy(costs.begin(), costs.end(),
            &grid.costs[Card(static_cast<Suit>(suit), Rank::ace).index()]);
  grid.filled[suit] = true;
  grid.rows += whole_pack ? kSuits : 1;
  tokens_.drop(words);
}

void Reader::fail(text::Place place, std::string_view cause) const {
  tokens_.fail(place, fmt::format("{} (deal {})", cause, deals_ + 1));
}

}  // namespace cardsmith::helani
