// Clock Patience's text answered two ways, for tests and fuzzers to compare.
#pragma once

#include <string>
#include <string_view>

#include "games/clock/bulk/solve.hpp"
#include "games/clock/reader.hpp"
#include "support/oracles.hpp"

namespace cardsmith::testing {

/// The answers, with any warnings and error among them, by the general reader and the oracle.
inline std::string answered_plainly(std::string_view text, clock::Rules rules = {}) {
  std::string out;
  try {
    text::Source source = text::source_of(text);
    source.warn = [&](const std::string& warning) { out += warning; };
    clock::Reader reader(source);
    while (const auto deck = reader.next()) out += plain_clock(deck->deal.cards(), rules) + '\n';
    return out;
  } catch (const text::InputError& error) {
    return out + error.what();
  }
}

/// The same, as the program does it.
inline std::string answered_in_bulk(text::Source source, const clock::BulkOptions& options) {
  std::string out;
  try {
    source.warn = [&](const std::string& warning) { out += warning; };

    clock::solve_decks(source, options, [&](std::string_view part) { out += part; });
    return out;
  } catch (const text::InputError& error) {
    return out + error.what();
  }
}

inline std::string answered_in_bulk(std::string_view text, const clock::BulkOptions& options) {
  return answered_in_bulk(text::source_of(text), options);
}

}  // namespace cardsmith::testing
