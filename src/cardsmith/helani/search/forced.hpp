// The game where greedy Helani's every reply is forced: a puzzle for one player.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cardsmith/helani/search/value.hpp"

namespace cardsmith::helani {

/// Extends `path` by best play from `at`, where the player is to move, and returns its value. Gives
/// up, leaving `path` alone, if Helani gets a choice, if the lines of play grow too many, or if
/// none finishes. It needs no table and next to no set-up, which would be most of an ordinary
/// deal's time.
std::optional<Value> extend_forced(const Deal& deal, Ties ties, Position at,
                                   std::vector<Card>& path, std::uint64_t& nodes);

}  // namespace cardsmith::helani
