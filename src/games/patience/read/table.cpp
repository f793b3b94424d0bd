// Whether a board's lines are columns or rows, and the table that they give.
#include "games/patience/read/steps.hpp"
#include "text/grid.hpp"

namespace cardsmith::patience {
namespace {

std::vector<text::GridLine> grid_of(const Runs& lines) {
  std::vector<text::GridLine> grid;
  for (const Run& run : lines)
    grid.push_back({run.label, run.entries, run.blank_lines_before > 0, run.mark == Mark::ruler});
  return grid;
}

/// How many lines have the right length, and one more if there are as many as there should be.
std::size_t fit(const Runs& lines, const std::vector<int>& lengths) {
  std::size_t fitting = lines.size() == lengths.size() ? 1 : 0;
  for (std::size_t i = 0; i < std::min(lines.size(), lengths.size()); ++i)
    fitting += lines[i].count() == lengths[i] ? 1 : 0;
  return fitting;
}

/// Each line is a column. So is a blank line, if nothing else marks one and there is room.
Sketch listed(const Shape& shape, Runs lines) {
  std::erase_if(lines, [](const Run& line) { return line.count() == 0 && line.size() > 2; });
  const int columns = shape.lines();
  const auto is_marked = [](const Run& line) { return line.mark >= Mark::column; };
  const bool has_marks =
      lines.any([&](const Run& line) { return is_marked(line) && line.count() > 0; });
  int room = has_marks ? -1 : columns;
  for (const Run& line : lines)
    room -= line.count() == 0 || line.list() > 0 ? columns + 1 : 1 + line.blank_lines_before;
  Sketch table;
  for (const Run& line : lines) {
    const text::Place place = line.label.place;
    const int next = static_cast<int>(table.size()) + 1;
    const int number = line.number ? std::min(*line.number, kCards) + (lines[0].number == 0 ? 1 : 0)
                                   : next + (room >= 0 ? line.blank_lines_before : 0);
    stop_if(number < next, place, "number {} comes where {} was expected", number, next);
    stop_if(number > columns, place, "the table has more than {} columns", columns);
    stop_if(has_marks && !is_marked(line) && line.count() > 0, place,
            "the other columns start with a mark, but this line does not");
    const auto start = line.entries.begin() + (shape.builds() && line.starts_with_dash() ? 1 : 0);
    stop_if(!std::is_partitioned(start, line.entries.end(), text::is_card), place,
            "this column has an empty place under a card");
    stop_if(!shape.builds() && line.size() > shape.lengths[number - 1], place,
            "column {} is longer than it is dealt", number);
    table.resize(number);
    for (const Card card : cards_in(line.entries)) table.back().emplace_back(card);
  }
  return table;
}

/// The lines must have those lengths. A row that is written across passes over the full columns.
Sketch packed(const Shape& shape, const Runs& lines, const std::vector<int>& lengths,
              bool is_across) {
  const std::string noun = is_across || shape.in_rows ? "row" : "column";
  Sketch table(shape.lengths.size());
  for (int i = 0; i < std::min(std::ssize(lines), std::ssize(lengths)); ++i) {
    require_cards(lines[i], fmt::format("{} {}", noun, i + 1), lengths[i]);
    for (std::size_t column = 0; const Card card : cards_in(lines[i].entries)) {
      while (is_across && shape.lengths[column] <= i) ++column;
      table[is_across ? column++ : i].emplace_back(card);
    }
  }
  const std::size_t last = std::min(lengths.size(), lines.size() - 1);
  stop_if(lines.size() != lengths.size(), lines.empty() ? text::Place() : lines[last].label.place,
          "the table has {}, not {}", text::counted(lines.size(), noun), lengths.size());
  return table;
}

}  // namespace

void require_cards(const Run& run, const std::string& name, int wanted) {
  if (run.count() == wanted) return;
  const text::Word& last =
      run.size() > 0 ? run.entries[std::min(wanted, run.size() - 1)] : run.label;
  throw Remark(last.place, "{} has {}, not {}", name, text::counted(run.count(), "card"), wanted);
}

Sketch dealt_table(const Shape& shape, const Runs& lines, bool may_have_begun, Remarks& remarks) {
  Runs full = lines;
  const bool deals_spaces = std::count(shape.lengths.begin(), shape.lengths.end(), 0) > 0;
  std::erase_if(full, [=](const Run& line) { return line.count() == 0 && !deals_spaces; });
  std::vector<int> rows(*std::max_element(shape.lengths.begin(), shape.lengths.end()));
  for (const Place& place : shape.places) ++rows[place.index];
  const std::size_t as_columns = fit(full, shape.lengths);
  const bool may_be_rows = !shape.in_rows && !lines.has(Mark::column) &&
                           (as_columns <= shape.lengths.size() || lines.has(Mark::ruler));
  const auto drawn = may_be_rows ? drawn_columns(grid_of(lines), shape.lines()) : std::nullopt;
  if (drawn && has_dealt_lengths(shape, *drawn)) return *drawn;

  const bool is_across = may_be_rows && fit(full, rows) > as_columns;
  const auto is_late = [](const Run& a, const Run& b) { return b.number && b.number < a.number; };
  if (const auto late = std::adjacent_find(full.begin(), full.end(), is_late); late != full.end())
    remarks.add(late->label.place, "the lines were read in their order, not by their numbers");
  stop_if(may_have_begun && drawn && text::has_gaps(*drawn), {}, "the table has gaps");
  if (is_across && (drawn ? !full[0].entries.back().is_face_down : shape.has_face_down_cards())) {
    remarks.add(full[0].label.place,
                "these lines were read as rows, though the cards do not stand under their "
                "columns; for another reading, give each column a line, as \"deal\" does");
  }
  return packed(shape, full, is_across ? rows : shape.lengths, is_across);
}

Sketch table_in_progress(const Shape& shape, const Runs& lines, Remarks& remarks) {
  if (shape.in_rows) return drawn_rows(grid_of(lines), shape.xs());
  const bool are_columns = lines.empty() || lines.has(Mark::column) || lines.has(Mark::columns);
  const auto drawn = are_columns ? std::nullopt : drawn_columns(grid_of(lines), shape.lines());
  if (!drawn && lines.has(Mark::row))
    remarks.add(lines[0].label.place, "these rows leave a gap, so each was read as a column");
  if (!drawn) return listed(shape, lines);
  const std::size_t columns = shape.lengths.size();
  const bool suit_columns = lines.size() == columns && lines[0].entries.size() < columns;
  // A wide table is drawn in two halves, and the last card may come in the first.
  const bool has_ruler =
      lines[0].mark == Mark::ruler && drawn->size() >= (columns > kRanks ? columns / 2 : columns);
  if (lines.has(Mark::row) || has_ruler || text::has_gaps(*drawn)) return *drawn;
  try {
    Sketch table = listed(shape, lines);
    if (table == drawn || suit_columns) return table;
    remarks.add(lines[0].label.place,
                "these lines could be rows, but each was read as a column; start each with "
                "a colon to say so, or number the columns above them if they are rows");
    remarks.back().is_doubt =
        shape.is_open() && table.size() > 1 && table[0].size() > 2 && !lines[0].number;
    return table;
  } catch (const Remark& misfit) {
    if (shape.builds())
      remarks.add(misfit.place, "rows were read, since as columns {}", misfit.words);
    return *drawn;
  }
}

}  // namespace cardsmith::patience
