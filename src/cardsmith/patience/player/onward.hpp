// Keeps advice from going round in circles, without a memory of the moves so far.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cardsmith/patience/sight.hpp"

namespace cardsmith::patience {

/// Two positions of a game have the same key only if they are equal.
std::string key_of(const Position& position);

/// A line of moves from a sight, or none. The next sight's line need not be the rest of it.
using Policy = std::function<Moves(const Sight&)>;

/// The policy's first move, unless always taking that would lead round a circle. Then it follows
/// the policy's lines further, and starts the shortest way along them to a move that cannot be
/// undone, or to a position that does not circle.
///
/// The next position has either fewer lines to follow, or the same lines and a shorter way. So a
/// player who always asks this function never circles.
std::optional<Move> onward_move(const Sight& sight, const Policy& policy);

}  // namespace cardsmith::patience
