// Games that are drawn at random from all that a description can say.
#pragma once

#include <stdexcept>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/tableau/rules.hpp"

namespace cardsmith::testing {

/// The columns are short, so that random play soon makes spaces and sends cards home.
inline patience::Description random_description(Random& random, int most_columns = 20,
                                                int most_cells = 8) {
  using Description = patience::Description;
  const auto sometimes = [&](int most) { return random.below(2) * random.below(most + 1); };
  while (true) {
    Description game{.name = "Random",
                     .packs = 1 + random.below(2),
                     .suits = 4 >> sometimes(2),
                     .build = patience::Build(random.below(5)),
                     .move = Description::Moving(random.below(4)),
                     .spaces = Description::Spaces(random.below(3)),
                     .cells = sometimes(most_cells),
                     .full_cells = sometimes(2),
                     .reserve = sometimes(9),
                     .open_reserve = sometimes(9),
                     .talon = Description::Talon(sometimes(2)),
                     .draw = 1 + sometimes(3),
                     .passes = random.below(2) == 0 ? Description::kAnyPasses : 1 + sometimes(2),
                     .home = Description::Home(sometimes(1)),
                     .start = Description::Start(sometimes(2)),
                     .from_home = random.below(2) == 0,
                     .sink_kings = random.below(4) == 0,
                     .dealing = Description::Dealing(random.below(2))};
    for (int columns = 2 + random.below(most_columns - 1); columns > 0; --columns) {
      game.columns.push_back(random.below(8) == 0 ? random.below(9) : 1 + random.below(4));
      game.face_down.push_back(sometimes(std::max(game.columns.back() - 1, 0)));
    }
    try {
      check_description(game);
      return game;
    } catch (const std::invalid_argument&) {
      continue;
    }
  }
}

}  // namespace cardsmith::testing
