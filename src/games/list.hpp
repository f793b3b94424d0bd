// The one list of games. Every front end walks it, and names no game itself.
#pragma once

#include "games/clock/listing.hpp"
#include "games/helani/listing.hpp"

namespace cardsmith::games {

/// Calls `visit(listing)` for each game, in the order that the help shows them. A listing has a
/// `name`, a `summary`, the game's `commands()` and the `requests()` that the page may make. Only
/// what a front end calls is linked into it, so the page does not carry the commands.
template <class Visit>
void for_each_game(Visit visit) {
  visit(clock::Listing());
  visit(helani::Listing());
}

}  // namespace cardsmith::games
