#include "games/tableau/read/rules_file.hpp"

#include "cardsmith/patience/solver.hpp"
#include "cardsmith/tableau/rules.hpp"
#include "games/tableau/keys.hpp"
#include "target.hpp"

void cardsmith::fuzz(std::string_view input) try {
  const patience::Description game = tableau::read_rules_file(text::source_of(input));
  const std::string written = tableau::rules_file_of(game);
  try {
    require(tableau::read_rules_file(text::source_of(written)) == game, "it survives a round trip");
  } catch (const text::InputError&) {
    require(false, "what was written can be read");
  }
  const tableau::Rules rules(game);
  solve(patience::Game(rules, 1), {.positions = 200});
} catch (const text::InputError& error) {
  require(error.place().line <= input.size() + 1, "an error lies within the file");
}
