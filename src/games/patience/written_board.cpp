#include "games/patience/written_board.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cardsmith/cards/names.hpp"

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
  return Misfit{
      count == 0 ? run.start : run.places[std::min(wanted, count - 1)],
      fmt::format("{} has {} card{}, not {}", name, count, count == 1 ? "" : "s", wanted)};
}

/// The runs, each given to its part.
struct Parts {
  Parts(const Shape& shape, const Runs& runs)
      : foundation{Part::foundation, runs.front().start}, talon{Part::talon, runs.front().start} {
    for (const Run& run : runs) {
      if (run.part != Part::table) {
        (run.part == Part::talon ? talon : foundation) = run;
      } else if (!shape.in_rows || table.size() < shape.lengths.size()) {
        table.push_back(run);
      } else {  // what follows the rows needs no labels
        const bool founds = shape.foundation == Foundation::dealt && foundation.cards.empty();
        extend(foundation, run, 0, founds ? 1 : 0);
        extend(talon, run, founds ? 1 : 0, run.cards.size());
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

/// Whichever way fits more of the lines is the one meant, even if it does not fit them all.
bool is_across(const Shape& shape, const Runs& lines) {
  if (shape.in_rows || lines.empty()) return false;
  const std::vector<int> across = lengths_across(shape);
  const auto fit = [&](const std::vector<int>& lengths) {
    int fitting = lines.size() == lengths.size() ? 1 : 0;
    for (std::size_t i = 0; i < std::min(lines.size(), lengths.size()); ++i)
      fitting += std::ssize(lines[i].cards) == lengths[i] ? 1 : 0;
    return fitting;
  };
  return fit(across) > fit(shape.lengths);
}

std::optional<Misfit> first_misfit(const Shape& shape, const Parts& parts, bool across) {
  const std::vector<int> lengths = across ? lengths_across(shape) : shape.lengths;
  const char* const line = across || shape.in_rows ? "row" : "column";
  const Runs& table = parts.table;
  for (const Run& run : table) {
    const auto base = std::find(run.cards.begin(), run.cards.end(), shape.base);
    if (base == run.cards.end() || table.size() == 1) continue;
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
        fmt::format("the table has {} {}{}, not {}", table.size(), line,
                    table.size() == 1 ? "" : "s", lengths.size())};
  }
  const bool is_dealt = shape.foundation == Foundation::dealt && !shape.base;
  if (auto misfit = miscounted(parts.foundation, "the foundation", is_dealt ? 1 : 0)) return misfit;
  return miscounted(parts.talon, "the talon", shape.talon());
}

std::variant<Position, Misfit> arranged_by_lines(const Shape& shape, const Runs& runs) {
  const Parts parts(shape, runs);
  const bool across = is_across(shape, parts.table);
  if (auto misfit = first_misfit(shape, parts, across)) return *misfit;
  Position position{.top = shape.base, .talon = parts.talon.cards};
  if (!parts.foundation.cards.empty()) position.top = parts.foundation.cards.front();
  if (position.top) position.gone = *position.top;
  std::vector<std::size_t> used(parts.table.size());
  for (std::size_t line = 0; line < shape.lengths.size(); ++line) {
    Pile& pile = position.table.emplace_back();
    for (int index = 0; index < shape.lengths[line]; ++index) {
      const std::size_t from = across ? index : line;
      pile.push_back(parts.table[from].cards[used[from]++]);
    }
  }
  return position;
}

/// Joins to a short talon the lines below it.
Runs unwrapped(const Shape& shape, const Runs& runs) {
  Runs joined;
  for (const Run& run : runs) {
    const bool goes_on = !joined.empty() && joined.back().part == Part::talon &&
                         run.part == Part::table && std::ssize(joined.back().cards) < shape.talon();
    goes_on ? extend(joined.back(), run, 0, run.cards.size()) : joined.push_back(run);
  }
  return joined;
}

std::optional<Pack> as_pack(const Shape& shape, const Runs& runs) {
  if (runs.size() > 1 || runs.front().part != Part::table) return std::nullopt;
  Pile cards = runs.front().cards;
  if (shape.base && std::count(cards.begin(), cards.end(), *shape.base) == 0)
    cards.push_back(*shape.base);
  if (cards.size() != kCards) return std::nullopt;
  Pack::Cards bottom_to_top;
  std::reverse_copy(cards.begin(), cards.end(), bottom_to_top.begin());
  return Pack(bottom_to_top);
}

}  // namespace

std::variant<Position, Misfit> arranged(const Shape& shape, const Runs& runs) {
  if (const std::optional<Pack> pack = as_pack(shape, runs)) return dealt(shape, *pack);
  const auto plain = arranged_by_lines(shape, runs);
  if (std::holds_alternative<Position>(plain)) return plain;
  const auto joined = arranged_by_lines(shape, unwrapped(shape, runs));
  return std::holds_alternative<Position>(joined) ? joined : plain;
}

std::string describe(const Shape& shape) {
  const std::vector<int>& lengths = shape.lengths;
  const bool is_even =
      std::count(lengths.begin(), lengths.end(), lengths[0]) == std::ssize(lengths);
  std::string text =
      fmt::format("{} {} of {}", lengths.size(), shape.in_rows ? "rows" : "columns",
                  fmt::join(lengths.begin(), is_even ? lengths.begin() + 1 : lengths.end(), ", "));
  if (shape.foundation == Foundation::dealt && !shape.base)
    text += ", \"Foundations:\" with 1 card";
  if (shape.talon() > 0) text += fmt::format(" and \"Talon:\" with {}", shape.talon());
  return text;
}

}  // namespace cardsmith::patience
