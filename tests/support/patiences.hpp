// Every listed patience, under each choice of each of its options.
#pragma once

#include <string>
#include <vector>

#include "games/list.hpp"

namespace cardsmith::testing {

struct Patience {
  std::string game;
  /// Counts the game's variants from 0.
  std::size_t choice;
  /// As in "--draw=1". It is empty in a game that has none.
  std::string option;
  const patience::Rules* rules;
};

inline std::vector<Patience> all_patiences() {
  std::vector<Patience> all;
  for (const patience::Listing& game : games::patiences()) {
    if (game.options.empty()) all.push_back({game.name, 0, "", game.usual().rules});
    std::size_t count = 0;
    for (const patience::RuleOption& option : game.options) {
      for (const patience::RuleOption::Choice& choice : option.choices) {
        const auto given = [&](const patience::RuleOption& each) {
          return &each == &option ? std::optional(choice.value) : std::nullopt;
        };
        all.push_back({game.name, count++, "--" + option.field() + '=' + choice.value,
                       game.variant(given).rules});
      }
    }
  }
  return all;
}

}  // namespace cardsmith::testing
