// Where cards stand under one another, in the cells of a spreadsheet or among blanks.
#pragma once

#include <optional>
#include <vector>

#include "text/word.hpp"

namespace cardsmith::text {

struct GridLine {
  /// What comes before the entries. Its text may be empty.
  const Word& label;
  /// One with no card is an empty place.
  Words entries;
  bool follows_blank_line;
  bool is_ruler;
};

using Grid = std::vector<std::vector<std::optional<Card>>>;

/// Whether it is "1 2 3", "10 11 12" or "-- -- --", which shows where columns stand.
bool is_ruler(Words line);

/// So many columns at most, each from its top. Nothing if there would be more, or if a card has
/// an empty place above it. A table of more than 13 may have one half below the other.
std::optional<Grid> drawn_columns(const std::vector<GridLine>& lines, int most);

/// Whether a row of these columns has an empty place before a card, other than its margin.
bool has_gaps(const Grid& columns);

/// Rows whose places are so far from the left, in any unit. A row with gaps is measured against
/// the last full one. Throws a Remark for a card that stands at no place.
Grid drawn_rows(const std::vector<GridLine>& lines, const std::vector<std::vector<int>>& places);

/// The entries after a label, with an empty place for each blank field among the first `count`. A
/// field is an item of a list, a cell of a spreadsheet, or four characters, as fc-solve prints it.
std::vector<std::optional<Card>> fields_of(const Word& label, Words entries, int count);

}  // namespace cardsmith::text
