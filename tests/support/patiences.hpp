// The listed patiences, for tests that hold for them all.
#pragma once

#include <fmt/format.h>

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

/// The games with a search of their own, under each choice that their menus offer.
inline std::vector<Patience> all_patiences() {
  std::vector<Patience> all;
  for (const patience::Listing& game : games::patiences()) {
    if (!game.is_featured) continue;
    if (game.options.empty()) all.push_back({game.name, 0, "", game.usual().rules});
    std::size_t count = 0;
    const auto add = [&](const std::string& field, const std::string& value) {
      const auto given = [&](const patience::RuleOption& each) {
        return each.field() == field ? std::optional(value) : std::nullopt;
      };
      all.push_back(
          {game.name, count++, fmt::format("--{}={}", field, value), game.variant(given).rules});
    };
    for (const patience::RuleOption& option : game.options) {
      for (const auto& choice : option.menu)
        add(option.field(), option.values.value_of(choice.setting));
    }
    if (game.name == "pyramid") add("clear", "all");
  }
  return all;
}

/// The games that have only the general search, under their usual rules.
inline std::vector<Patience> book_patiences() {
  std::vector<Patience> all;
  for (const patience::Listing& game : games::patiences()) {
    if (!game.is_featured) all.push_back({game.name, 0, "", game.usual().rules});
  }
  return all;
}

}  // namespace cardsmith::testing
