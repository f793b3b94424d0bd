#include "text/grid.hpp"

#include <cmath>

#include "text/ranges.hpp"

namespace cardsmith::text {
namespace {

/// Measures from the left: in a spreadsheet's cells, or else in characters.
struct Scale {
  explicit Scale(const std::vector<GridLine>& lines) {
    bool shares_cell = false;  // as when tabs only stand for some of the blanks
    for (const GridLine& line : lines) {
      in_cells |= !line.entries.empty() && line.entries.back().cell > 0;
      for (std::size_t i = 1; i < line.entries.size(); ++i)
        shares_cell |= line.entries[i].cell == line.entries[i - 1].cell;
    }
    in_cells &= !shares_cell;
  }

  double operator()(const Word& word) const {
    return in_cells ? word.cell : word.shown_at + word.width / 2.0;
  }

  bool in_cells = false;
};

/// Where the columns stand, up to the last that the top line shows. So many more may be blank.
std::vector<double> columns_under(const GridLine& top, Scale x_of, int blank) {
  constexpr double kRoomForOne = 1.75;
  std::vector<double> xs;
  double pitch = x_of.in_cells ? 1 : 1000;
  for (const Word& entry : top.entries) {
    if (!xs.empty()) pitch = std::max(1.0, std::min(pitch, x_of(entry) - xs.back()));
    xs.push_back(x_of(entry));
  }
  const double margin = !top.label.text.empty() ? x_of(top.label) : x_of.in_cells ? -1 : 2 - pitch;
  for (auto i = std::ssize(xs); i-- > 0 && !top.is_ruler;) {
    for (; blank > 0 && xs[i] - (i > 0 ? xs[i - 1] : margin) >= kRoomForOne * pitch; --blank)
      xs.insert(xs.begin() + i, xs[i] - pitch);
  }
  return xs;
}

/// The column of each entry. A word that comes straight after another is in the next one.
std::vector<std::size_t> columns_of(Words line, const std::vector<double>& xs, Scale x_of) {
  std::vector<std::size_t> columns;
  int close_by = 0;
  for (std::size_t column = 0; const Word& entry : line) {
    const bool may_skip = line.size() < xs.size() && (x_of.in_cells || entry.shown_at > close_by);
    while (may_skip && column + 1 < xs.size() && 2 * x_of(entry) > xs[column] + xs[column + 1])
      ++column;
    close_by = entry.shown_at + entry.width + 3;
    columns.push_back(column++);
  }
  return columns;
}

}  // namespace

bool is_ruler(Words line) {
  const std::string& first = line[0].text;
  int number = std::min(number_in(first).value_or(0), kRanks);
  const auto is_next = [&](const Word& word) {
    return word.text == (first == "--" ? first : std::to_string(number++));
  };
  return line.size() > 1 && std::all_of(line.begin(), line.end(), is_next);
}

std::optional<Grid> drawn_columns(const std::vector<GridLine>& lines, int most) {
  const Scale x_of(lines);
  const auto starts_second_half = [&](const GridLine& line) {
    return most > kRanks && line.follows_blank_line && &line != lines.data() &&
           std::ssize(lines[0].entries) + std::ssize(line.entries) == most;
  };
  Grid table;
  std::vector<double> xs;
  std::size_t depth = 0;
  for (const GridLine& line : lines) {
    const bool has_cards = count_of(line.entries, is_card) > 0;
    if (!has_cards && line.entries.size() < 2) return std::nullopt;
    if (xs.empty() || (starts_second_half(line) && table.size() == lines[0].entries.size())) {
      const bool is_cut = std::any_of(lines.begin(), lines.end(), starts_second_half);
      xs = columns_under(line, x_of, is_cut ? 0 : most - static_cast<int>(line.entries.size()));
      table.resize(table.size() + xs.size());
      depth = 0;
    }
    const std::vector<std::size_t> columns = columns_of(line.entries, xs, x_of);
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::size_t at = table.size() - xs.size() + columns[i];
      if (!line.entries[i].card) continue;
      if (at >= table.size() || std::ssize(table) > most || table[at].size() != depth)
        return std::nullopt;
      table[at].push_back(line.entries[i].card);
    }
    depth += has_cards ? 1 : 0;
  }
  return table;
}

bool has_gaps(const Grid& columns) {
  const auto is_deeper = [](const auto& a, const auto& b) { return a.size() > b.size(); };
  const auto first =
      std::find_if(columns.begin(), columns.end(), [](const auto& each) { return !each.empty(); });
  return !std::is_sorted(first, columns.end(), is_deeper);
}

Grid drawn_rows(const std::vector<GridLine>& lines, const std::vector<std::vector<int>>& places) {
  const Scale x_of(lines);
  Grid table;
  double origin = 0;
  double step = 0;
  bool is_flush = false;  // a spreadsheet's rows may have their cards in neighbouring cells
  for (const auto& [label, entries, follows_blank_line, is_ruler] : lines) {
    if (is_ruler) continue;
    if (table.size() == places.size()) throw Remark(label.place, "the table has too many rows");
    const std::vector<int>& xs = places[table.size()];
    const auto along = [&](std::size_t at) { return is_flush ? static_cast<double>(at) : xs[at]; };
    const bool is_full = entries.size() == xs.size();
    if (is_full && xs.size() > 1) {
      const double width = x_of(entries.back()) - x_of(entries[0]);
      is_flush = width == static_cast<double>(xs.size() - 1);
      step = width / (along(xs.size() - 1) - along(0));
      origin = x_of(entries[0]) - step * along(0);
    }
    auto& row = table.emplace_back(xs.size());
    for (std::size_t at = 0; const Word& entry : entries) {
      while (!is_full && at < xs.size() &&
             std::abs(origin + step * along(at) - x_of(entry)) >= 0.4 * step)
        ++at;
      if (at == xs.size())
        throw Remark(entry.place, "row {} has {}, not {}; write - for each card that is gone",
                     table.size(), counted(entries.size(), "place"), xs.size());
      row[at++] = entry.card;
    }
  }
  return table;
}

std::vector<std::optional<Card>> fields_of(const Word& label, Words entries, int count) {
  constexpr int kWidth = 4;
  const auto field_of = [&](const Word& entry) {
    if (entry.list > 0) return entry.cell;
    if (entry.cell > 0) return entry.cell - std::min(label.cell + 1, entries[0].cell);
    const std::uint64_t start = label.width > 0 ? label.place.column + label.width : 0;
    const int end = static_cast<int>(entry.place.column + entry.width - start);
    return end % kWidth == 0 && count_of(entries, is_card) == std::ssize(entries) ? end / kWidth - 1
                                                                                  : 0;
  };
  std::vector<std::optional<Card>> fields;
  for (const Word& entry : entries) {
    if (const int at = field_of(entry); at > std::ssize(fields) && at < count) fields.resize(at);
    fields.push_back(entry.card);
  }
  return fields;
}

}  // namespace cardsmith::text
