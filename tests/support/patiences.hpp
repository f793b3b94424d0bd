// Every listed patience, under each of its rules.
#pragma once

#include <string>
#include <type_traits>
#include <vector>

#include "games/list.hpp"

namespace cardsmith::testing {

struct Patience {
  std::string game;
  /// Which of the choices of its option, if it has one.
  std::size_t choice;
  command::Option option;
  const patience::Rules* rules;
};

inline std::vector<Patience> all_patiences() {
  std::vector<Patience> all;
  games::for_each_game([&]<class Listing>(const Listing& game) {
    if constexpr (std::is_same_v<Listing, patience::Listing>) {
      for (std::size_t i = 0; i < game.variants.size(); ++i)
        all.push_back({std::string(game.name), i, game.option, game.variants[i].rules});
    }
  });
  return all;
}

}  // namespace cardsmith::testing
