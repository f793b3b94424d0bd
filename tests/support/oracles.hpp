// Both games the slow, obvious way. They share no rule with the library.
#pragma once

#include <string>
#include <vector>

#include "cardsmith/clock/play.hpp"
#include "cardsmith/helani/solver.hpp"

namespace cardsmith::testing {

/// Deals the cards onto thirteen stacks and turns them over. Returns "44,KD" or "51,7D,7".
std::string plain_clock(const clock::Deck::Cards& cards,
                        clock::Rules rules = clock::Rules::classic);

/// Tries every way to go on from `path`, but for those that already cost more than a known finish.
helani::Solution plain_helani(const helani::Deal& deal, helani::Rules rules,
                              const std::vector<Card>& path, std::uint64_t* nodes = nullptr);

}  // namespace cardsmith::testing
