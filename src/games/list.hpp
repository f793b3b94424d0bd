// The one list of games. Every front end walks it, and names no game itself.
#pragma once

#include "games/clock/listing.hpp"
#include "games/freecell/listing.hpp"
#include "games/golf/listing.hpp"
#include "games/helani/listing.hpp"
#include "games/klondike/listing.hpp"
#include "games/pyramid/listing.hpp"

namespace cardsmith::games {

/// Calls `visit(listing)` for each game, in the order that the help shows them. A listing has a
/// `name`, a `summary`, the game's `commands()`, its `checker()` and the page's `requests()`.
/// Only what a front end calls is linked into it, so the page does not carry the commands.
template <class Visit>
void for_each_game(Visit visit) {
  visit(clock::Listing());
  visit(helani::Listing());
  visit(golf::listing());
  visit(golf::tripeaks_listing());
  visit(golf::black_hole_listing());
  visit(golf::all_in_a_row_listing());
  visit(pyramid::listing());
  visit(freecell::listing());
  visit(klondike::listing());
}

}  // namespace cardsmith::games
