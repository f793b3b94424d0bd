// A game as the page draws it. `Table` in web/src/games/patience/protocol.ts names the fields.
#pragma once

#include "games/patience/web/sitting.hpp"

namespace cardsmith::patience {

/// A legal move as the solver writes it, and in words.
text::Json move_json(const Game& before, Move move);

text::Json table_json(const Sitting& sitting);

}  // namespace cardsmith::patience
