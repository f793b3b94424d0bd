// Clock Patience's text answered two ways, for tests and fuzzers to compare.
#pragma once

#include <string>
#include <string_view>

#include "games/clock/bulk/solve.hpp"
#include "games/clock/reader.hpp"
#include "support/oracles.hpp"

namespace cardsmith::testing {

/// The answers, then any warning or error, by the general reader and the oracle.
inline std::string answered_plainly(std::string_view text, clock::Rules rules = {}) {
  std::string out;
  try {
    clock::Reader reader(text::source_of(text));
    while (const auto deck = reader.next()) out += plain_clock(deck->deal.cards(), rules) + '\n';
    return out + reader.warning_about_the_rest().value_or("");
  } catch (const text::InputError& error) {
    return out + error.what();
  }
}

/// The same, as the program does it.
inline std::string answered_in_bulk(const text::Source& source, const clock::BulkOptions& options) {
  std::string out;
  try {
    const auto warning =
        clock::solve_decks(source, options, [&](std::string_view part) { out += part; });
    return out + warning.value_or("");
  } catch (const text::InputError& error) {
    return out + error.what();
  }
}

inline std::string answered_in_bulk(std::string_view text, const clock::BulkOptions& options) {
  return answered_in_bulk(text::source_of(text), options);
}

}  // namespace cardsmith::testing
