// The inputs that a solution of Clock Patience is tested on.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cardsmith/clock/deck.hpp"
#include "judge/verdict.hpp"
#include "text/input.hpp"

namespace cardsmith::clock {

using Decks = std::vector<Deck>;
using Case = judge::Case<Decks>;

inline constexpr std::size_t kMostDecksInACase = 1000;

/// The sample first, then edge cases, then random decks.
std::vector<Case> suite(std::uint64_t seed);
std::vector<Case> random_cases(std::uint64_t seed, std::size_t count);
/// A file's decks, in as few cases as hold them. Throws text::InputError.
std::vector<Case> read_cases(text::Source source);

/// In the statement's format, with the closing `#`.
std::string input_text(const Decks& decks);
std::string answer_text(const Decks& decks);

}  // namespace cardsmith::clock
