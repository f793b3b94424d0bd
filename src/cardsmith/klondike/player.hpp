// The player of Klondike.
#pragma once

#include <memory>

#include "cardsmith/patience/player/player.hpp"
#include "cardsmith/tableau/rules.hpp"

namespace cardsmith::klondike {

/// For the rules that Klondike's search can decide.
std::unique_ptr<patience::Player> new_player(const tableau::Rules& rules);

}  // namespace cardsmith::klondike
