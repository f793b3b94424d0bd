// The commands that every patience has, and the options that they share.
#pragma once

#include <string>
#include <vector>

#include "games/patience/bulk/solver_pool.hpp"
#include "games/patience/listing.hpp"

namespace cardsmith::patience {

/// A command of whichever game it is given.
struct Verb {
  std::string_view name;
  std::string_view summary;
  /// Its own. The game's rule option, and those for the search, are added.
  std::vector<command::Option> options;
  /// What follows "cardsmith GAME VERB".
  std::vector<std::string_view> examples;
  int (*run)(const command::Arguments&, const Rules&, SolverPool&);
  bool reads_boards = false;
};

Verb solve_verb(const Shape& shape);
Verb deal_verb();
Verb odds_verb();

}  // namespace cardsmith::patience
