// A board as it was written, and the position that its shape stands for.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "cardsmith/patience/position.hpp"
#include "text/error.hpp"

namespace cardsmith::patience {

/// A run of cards that were written together: most often, one line.
struct Run {
  /// What its label says that it is. With no label it is taken for part of the table.
  enum class Part : std::uint8_t { table, foundation, talon, cell };

  Part part;
  text::Place start;
  Pile cards = {};
  std::vector<text::Place> places = {};
  /// Whether its board has no label, and nothing parts its cards into groups.
  bool is_plain = true;
  /// Whether its label says that it is one column.
  bool is_column = false;
};

using Runs = std::vector<Run>;

struct Misfit {
  text::Place place;
  std::string cause;
};

/// Looks only at how many cards each run has. docs/input.md lists the forms. There must be a run.
std::variant<Position, Misfit> arranged(const Shape& shape, const Runs& runs);

/// As in `7 columns of 5, "Foundations:" with 1 card and "Talon:" with 16`.
std::string describe(const Shape& shape);

}  // namespace cardsmith::patience
