// The inputs that a solution of Clock Patience is tested on.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cardsmith/clock/deck.hpp"
#include "cardsmith/text/clock_reader.hpp"
#include "judge/verdict.hpp"

namespace cardsmith::judge {

using Decks = std::vector<clock::Deck>;
using ClockCase = Case<Decks>;

inline constexpr std::size_t kMostDecksInACase = 1000;

/// The sample first, then edge cases, then random decks.
std::vector<ClockCase> clock_suite(std::uint64_t seed);
std::vector<ClockCase> random_clock_cases(std::uint64_t seed, std::size_t count);
/// A file's decks, in as few cases as hold them. Throws text::InputError.
std::vector<ClockCase> read_clock_cases(text::ClockReader& reader);

/// In the statement's format, with the closing `#`.
std::string input_text(const Decks& decks);
std::string answer_text(const Decks& decks);

}  // namespace cardsmith::judge
