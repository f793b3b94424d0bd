// A game as the page draws it. `Table` in web/src/games/patience/protocol.ts names the fields.
#pragma once

#include <string>
#include <string_view>

#include "cardsmith/patience/game.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::patience {

/// As in "It is better to ...".
std::string in_words(Move move, const Shape& shape);

/// `undone` are the moves that Redo would make. Throws IllegalMove if it could not.
text::Json table_json(const Game& game, std::string_view undone);

}  // namespace cardsmith::patience
