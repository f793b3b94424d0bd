// The settings of the general player.
#pragma once

#include "cardsmith/patience/player/player.hpp"

namespace cardsmith::tableau {

/// Its weights are each trait's early and late cost, in turn.
patience::Skill skill_of(const patience::Shape& shape);

}  // namespace cardsmith::tableau
