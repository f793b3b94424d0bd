// Clock Patience's text answered two ways, for tests and fuzzers to compare.
#pragma once

#include <string>
#include <string_view>

#include "batch/clock_batch.hpp"
#include "cardsmith/text/clock_reader.hpp"
#include "support/oracles.hpp"

namespace cardsmith::testing {

/// The answers, then any warning or error, by the general reader and the oracle.
inline std::string answered_plainly(std::string_view text, clock::Rules rules = {}) {
  std::string out;
  try {
    text::ClockReader reader(text::source_of(text));
    while (const auto deck = reader.next()) out += plain_clock(deck->deal.cards(), rules) + '\n';
    return out + reader.warning_about_the_rest().value_or("");
  } catch (const text::InputError& error) {
    return out + error.what();
  }
}

/// The same, as the program does it.
inline std::string answered_in_bulk(std::string_view text, const batch::ClockOptions& options) {
  std::string out;
  try {
    const auto warning = batch::solve_decks(text::source_of(text), options,
                                            [&](std::string_view part) { out += part; });
    return out + warning.value_or("");
  } catch (const text::InputError& error) {
    return out + error.what();
  }
}

}  // namespace cardsmith::testing
