// Makes a failing list of decks shorter while it still fails. Nothing here runs a program.
#pragma once

#include <cstddef>

#include "games/clock/judge/suite.hpp"
#include "judge/trial.hpp"

namespace cardsmith::clock {

/// Tries the deck at `suspect` alone, then drops decks until all that are left are needed.
Decks shrink(Decks decks, std::size_t suspect, const judge::StillFails<Decks>& still_fails);

}  // namespace cardsmith::clock
