// The one list of games. Every front end walks it, and names no game itself.
#pragma once

#include <algorithm>

#include "cardsmith/book/games.hpp"
#include "games/clock/listing.hpp"
#include "games/freecell/listing.hpp"
#include "games/golf/listing.hpp"
#include "games/helani/listing.hpp"
#include "games/klondike/listing.hpp"
#include "games/pyramid/listing.hpp"
#include "games/tableau/listing.hpp"

namespace cardsmith::games {

inline const std::vector<patience::Listing>& patiences() {
  static const std::vector<patience::Listing> all = [] {
    std::vector games{golf::listing(),
                      golf::tripeaks_listing(),
                      golf::black_hole_listing(),
                      golf::all_in_a_row_listing(),
                      pyramid::listing(),
                      freecell::listing(),
                      klondike::listing()};
    for (const book::Entry& entry : book::entries()) {
      const auto is_it = [&](const patience::Listing& game) { return game.name == entry.name; };
      if (std::none_of(games.begin(), games.end(), is_it))
        games.push_back(tableau::listing(entry.name, entry.description));
    }
    for (patience::Listing& game : games) game.fellows = patiences;
    return games;
  }();
  return all;
}

/// Calls `visit(listing)` for each game, in the order that the help shows them. A listing lasts as
/// long as the program. It has a `name`, a `title`, a `line` on it, the game's `commands()`, its
/// `checker()` and the page's `requests()`. Only what a front end calls is linked into it, so the
/// page does not carry the commands.
template <class Visit>
void for_each_game(Visit visit) {
  static constexpr clock::Listing kClock;
  static constexpr helani::Listing kHelani;
  visit(kClock);
  visit(kHelani);
  for (const patience::Listing& listing : patiences()) visit(listing);
}

}  // namespace cardsmith::games
