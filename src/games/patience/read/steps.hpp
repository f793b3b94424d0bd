// The steps that read a board, each a function of the one before. The words of a line become runs,
// and the reader gathers the runs of one board. Its lines give a table, and its piles lie beside
// it.
#pragma once

#include "cardsmith/patience/sketch.hpp"
#include "games/patience/board.hpp"
#include "text/ranges.hpp"
#include "text/word.hpp"

namespace cardsmith::patience {

enum class Part : std::uint8_t { table, talon, waste, reserve, home, cells, gone, pass, base };

enum class Mark : std::uint8_t {
  none,
  table,     ///< "Tableau:"
  columns,   ///< "Columns:", above all of them.
  row,       ///< "Row 2:" or "Rows:"
  column,    ///< "Column 2:" or a colon.
  item,      ///< "2." or "B:"
  stranger,  ///< A label that the game does not have, or a title.
  ruler,     ///< "1 2 3" or "-- -- --", which shows where the columns stand.
  digits,    ///< A pack that is written as one number.
};

/// Entries that were written together: most often, one line. An entry with no card is an empty
/// place. One whose text is "?" is an unknown card.
struct Run {
  /// Its place is where the run starts. Its text may be empty.
  text::Word label = {};
  Part part = Part::table;
  Mark mark = Mark::none;
  /// As in "Row 2:", "Talon (2 cards):" or "Pass: 2". For a base, the index of the rank.
  std::optional<int> number = {};
  std::vector<text::Word> entries = {};
  int blank_lines_before = 0;
  /// Whether its separators differ, as if they parted its cards into groups.
  bool has_groups = false;

  int size() const { return static_cast<int>(entries.size()); }
  int count() const { return text::count_of(entries, text::is_card); }
  bool starts_with_dash() const { return size() > 0 && entries[0].text == "-"; }
  bool has_dash() const { return mark != Mark::ruler && count() < size(); }
  int list() const { return size() > 0 ? entries[0].list : 0; }
  bool is_label() const { return label.has_letter() && mark < Mark::item && part < Part::pass; }
  bool is_json() const { return label.text.ends_with(" :"); }
  void extend(text::Words more) { entries.insert(entries.end(), more.begin(), more.end()); }
};

struct Runs : std::vector<Run> {
  bool any(auto holds) const { return std::any_of(begin(), end(), holds); }
  /// The first run of that part, or null.
  const Run* find(Part part) const {
    const std::size_t at = text::index_of(*this, [=](const Run& run) { return run.part == part; });
    return at < size() ? data() + at : nullptr;
  }
  bool has(Part part) const { return find(part) != nullptr; }
  Run of(Part part) const { return has(part) ? *find(part) : Run(); }
  bool has(Mark mark) const {
    return any([=](const Run& run) { return run.mark == mark; });
  }
};

using text::Remark, text::Remarks, text::stop_if;

struct WrittenLine {
  /// None for a heading.
  Runs runs = {};
  /// How many of its first words are skipped, as "Deal 3:" is.
  std::size_t title = 0;
  /// A skipped word that looks like a label.
  std::optional<text::Word> stray = {};
  /// It counts once the line is known to be part of a board.
  std::optional<Remark> fault = {};
};

/// The same in every game.
WrittenLine line_of(text::Words words);

// These three throw a Remark if they cannot go on.

/// Goes by how many cards each line has. If the game may have begun, gaps can rule a deal out.
Sketch dealt_table(const Shape& shape, const Runs& lines, bool may_have_begun, Remarks& remarks);
Sketch table_in_progress(const Shape& shape, const Runs& lines, Remarks& remarks);
void require_cards(const Run& run, const std::string& name, int wanted);

struct Reading {
  /// A pack is a deal in the order of dealing. In a short position, cards are gone only because
  /// nothing names them. If there is no reading, the one remark says why.
  enum class Kind : std::uint8_t { deal, pack, position, short_position, none };

  bool is_deal() const { return kind < Kind::position; }

  Kind kind = Kind::deal;
  Board board = {};
  /// Where its first unknown card in play is.
  std::optional<text::Place> unknown = {};
  Remarks remarks = {};
};

/// `in_progress` is as if the board said "Gone:".
Reading reading_of(const Shape& shape, Runs runs, bool in_progress);

}  // namespace cardsmith::patience
