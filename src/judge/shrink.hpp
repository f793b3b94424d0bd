// Makes a failing input simpler while it still fails. Nothing here runs a program.
#pragma once

#include <cstddef>
#include <functional>

#include "cardsmith/helani/rules.hpp"
#include "judge/clock_suite.hpp"

namespace cardsmith::judge {

/// Whether the solution fails on this input too. To cut the search short, say no from then on.
template <class Input>
using StillFails = std::function<bool(const Input&)>;

/// Tries the deck at `suspect` alone, then drops decks until all that are left are needed.
Decks shrink(Decks decks, std::size_t suspect, const StillFails<Decks>& still_fails);

/// Lowers the costs and keeps their order, so Helani's replies stay as they were. Costs that differ
/// become equal only if `may_add_ties`.
helani::Deal shrink(const helani::Deal& deal, bool may_add_ties,
                    const StillFails<helani::Deal>& still_fails);

}  // namespace cardsmith::judge
