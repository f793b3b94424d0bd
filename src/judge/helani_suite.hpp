// The deals that a solution of Helani's game is tested on. Built-in ones keep to the statement's
// limits.
#pragma once

#include <cstdint>
#include <vector>

#include "cardsmith/helani/rules.hpp"
#include "cardsmith/text/input.hpp"
#include "judge/verdict.hpp"

namespace cardsmith::judge {

using HelaniCase = Case<helani::Deal>;

/// The sample first, then edge cases, then random deals. Unless `with_ties`, which adds more deals,
/// Helani never has two equally dear cards to choose from.
std::vector<HelaniCase> helani_suite(std::uint64_t seed, bool with_ties);
/// `with_ties` gives ties to every other deal, starting with the first.
std::vector<HelaniCase> random_helani_cases(std::uint64_t seed, std::size_t count, bool with_ties);
/// Throws text::InputError.
std::vector<HelaniCase> read_helani_cases(text::Source source);

/// The statement's five lines.
std::string input_text(const helani::Deal& deal);
std::string answer_text(const helani::Deal& deal);

}  // namespace cardsmith::judge
