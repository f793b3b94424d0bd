#include "games/patience/read/written_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cardsmith/cards/names.hpp"
#include "games/patience/words.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

using Part = Run::Part;

void extend(Run& run, const Run& more, std::size_t from, std::size_t to) {
  for (std::size_t i = from; i < to; ++i) {
    run.cards.push_back(more.cards[i]);
    run.places.push_back(more.places[i]);
  }
}

/// The place is that of the first card too many, or of the last one.
std::optional<Misfit> miscounted(const Run& run, std::string_view name, std::size_t wanted) {
  const std::size_t count = run.cards.size();
  if (count == wanted) return std::nullopt;
  return Misfit{count == 0 ? run.start : run.places[std::min(wanted, count - 1)],
                fmt::format("{} has {}, not {}", name, text::counted(count, "card"), wanted)};
}

/// The runs, each given to its part.
struct Parts {
  Parts(const Shape& shape, const Runs& runs)
      : foundation{Part::foundation, runs.front().start}, talon{Part::talon, runs.front().start} {
    for (const Run& run : runs) {
      const std::size_t size = run.cards.size();
      if (run.part != Part::table) {
        extend(run.part == Part::talon ? talon : foundation, run, 0, size);
      } else if (!shape.in_rows || table.size() < shape.lengths.size()) {
        table.push_back(run);
      } else {  // what follows the rows needs no labels
        const bool founds = shape.foundation == Foundation::dealt && foundation.cards.empty() &&
                            talon.cards.empty() &&
                            (size == 1 || std::ssize(run.cards) > shape.talon());
        extend(foundation, run, 0, founds ? 1 : 0);
        extend(talon, run, founds ? 1 : 0, size);
      }
    }
  }

  Runs table;
  Run foundation;
  Run talon;
};

/// How many cards each line has when the columns are written across.
std::vector<int> lengths_across(const Shape& shape) {
  std::vector<int> lengths(*std::max_element(shape.lengths.begin(), shape.lengths.end()));
  for (const Place& place : shape.places) ++lengths[place.index];
  return lengths;
}

/// How many of the lines have the right length, and one more if there are as many as there should
/// be.
int fit(const Runs& lines, const std::vector<int>& lengths) {
  int fitting = lines.size() == lengths.size() ? 1 : 0;
  for (std::size_t i = 0; i < std::min(lines.size(), lengths.size()); ++i)
    fitting += std::ssize(lines[i].cards) == lengths[i] ? 1 : 0;
  return fitting;
}

struct Reading {
  Parts parts;
  bool across;
  int fit;
};

/// The columns may be written across, and the talon may go on in the lines below its label. The
/// reading that fits best is the one meant, so that is where a fault is looked for.
Reading best_reading(const Shape& shape, Runs runs) {
  const bool has_column =
      std::any_of(runs.begin(), runs.end(), [](const Run& run) { return run.is_column; });
  std::optional<Reading> best;
  while (true) {
    const Parts parts(shape, runs);
    const int shortfall = shape.talon() - static_cast<int>(parts.talon.cards.size());
    for (const bool across : {false, true}) {
      if (across && (shape.in_rows || has_column)) continue;
      const int score = fit(parts.table, across ? lengths_across(shape) : shape.lengths) +
                        (shortfall == 0 ? 1 : 0);
      if (!best || score > best->fit) best = {parts, across, score};
    }
    const auto talon =
        std::adjacent_find(runs.begin(), runs.end(), [](const Run& run, const Run& next) {
          return run.part == Part::talon && next.part == Part::table;
        });
    if (talon == runs.end() || std::ssize(talon->cards) >= shape.talon()) return *best;
    extend(talon[0], talon[1], 0, talon[1].cards.size());
    runs.erase(talon + 1);
  }
}

std::optional<Misfit> first_misfit(const Shape& shape, const Parts& parts, bool across) {
  const std::vector<int> lengths = across ? lengths_across(shape) : shape.lengths;
  const char* const line = across || shape.in_rows ? "row" : "column";
  const Runs& table = parts.table;
  for (const Run& run : table) {
    const auto base = std::find(run.cards.begin(), run.cards.end(), shape.base);
    if (base == run.cards.end()) continue;
    return Misfit{run.places[base - run.cards.begin()],
                  rank_first(*base) + " is on the table, but it must start the foundation"};
  }
  for (std::size_t i = 0; i < std::min(table.size(), lengths.size()); ++i) {
    if (auto misfit = miscounted(table[i], fmt::format("{} {}", line, i + 1), lengths[i]))
      return misfit;
  }
  if (table.size() != lengths.size()) {
    return Misfit{
        table.empty() ? parts.talon.start : table[std::min(lengths.size(), table.size() - 1)].start,
        fmt::format("the table has {}, not {}", text::counted(table.size(), line), lengths.size())};
  }
  const bool is_dealt = shape.foundation == Foundation::dealt && !shape.base;
  if (auto misfit = miscounted(parts.foundation, "the foundation", is_dealt ? 1 : 0)) return misfit;
  return miscounted(parts.talon, "the talon", shape.talon());
}

std::variant<Position, Misfit> arranged_by_lines(const Shape& shape, const Runs& runs) {
  const auto [parts, across, score] = best_reading(shape, runs);
  if (auto misfit = first_misfit(shape, parts, across)) return *misfit;
  Pile cards;
  for (const Place& place : shape.places) {
    // A row that is written across has no card for a column that has ended.
    const auto is_long = [&](int length) { return length > place.index; };
    const auto at =
        std::count_if(shape.lengths.begin(), shape.lengths.begin() + place.line, is_long);
    cards.push_back(across ? parts.table[place.index].cards[at]
                           : parts.table[place.line].cards[place.index]);
  }
  for (const Run* const run : {&parts.foundation, &parts.talon})
    cards.insert(cards.end(), run->cards.begin(), run->cards.end());
  if (shape.base) cards.push_back(*shape.base);
  return dealt_from_packs(shape, {cards.rbegin(), cards.rend()});
}

std::variant<Position, Misfit> dealt_from(const Shape& shape, const Run& line) {
  if (auto misfit = miscounted(line, "the line", kCards)) return *misfit;
  if (!line.is_plain)
    return Misfit{
        line.start,
        "the one line has a label or groups of cards, so it is not a pack in the order of dealing"};
  return dealt_from_packs(shape, {line.cards.rbegin(), line.cards.rend()});
}

}  // namespace

std::variant<Position, Misfit> arranged(const Shape& shape, const Runs& runs) {
  const bool is_one_line = runs.size() == 1 && runs[0].cards.size() > kCards / 2;
  return is_one_line ? dealt_from(shape, runs[0]) : arranged_by_lines(shape, runs);
}

std::string describe(const Shape& shape) {
  std::string text = lines_in_words(shape);
  if (shape.foundation == Foundation::dealt && !shape.base)
    text += ", \"Foundations:\" with 1 card";
  if (shape.talon() > 0) text += fmt::format(" and \"Talon:\" with {}", shape.talon());
  return text;
}

}  // namespace cardsmith::patience
