// The deals that a solution of Helani's game is tested on. Built-in ones keep to the statement's
// limits.
#pragma once

#include <cstdint>
#include <vector>

#include "cardsmith/helani/rules.hpp"
#include "judge/verdict.hpp"
#include "text/input.hpp"

namespace cardsmith::helani {

using Case = judge::Case<Deal>;

/// The sample first, then edge cases, then random deals. Unless `with_ties`, which adds more deals,
/// Helani never has two equally expensive cards to choose from.
std::vector<Case> suite(std::uint64_t seed, bool with_ties);
/// `with_ties` gives ties to every other deal, starting with the first.
std::vector<Case> random_cases(std::uint64_t seed, std::size_t count, bool with_ties);
/// Throws text::InputError.
std::vector<Case> read_cases(text::Source source);

/// The statement's five lines.
std::string input_text(const Deal& deal);
std::string answer_text(const Deal& deal);

}  // namespace cardsmith::helani
