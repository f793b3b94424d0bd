// What the front ends see of a game that has a description.
#pragma once

#include "games/patience/listing.hpp"

namespace cardsmith::tableau {

/// Each key is an option, whose default is the game's own value.
patience::Listing listing(std::string_view name, const patience::Description& game);

}  // namespace cardsmith::tableau
