// The story of a failed run: the deck that went wrong, or the game and its first mistake.
#pragma once

#include <cstddef>
#include <string>

#include "cardsmith/text/json_tree.hpp"
#include "judge/clock_judge.hpp"
#include "judge/helani_judge.hpp"

namespace cardsmith::cli {

/// The most of a solution's own output that is shown in one place.
inline constexpr std::size_t kExcerptBytes = 1500;

/// What can be said of one failed run.
struct Account {
  judge::Ruling ruling;
  std::string input;
  std::string errors;  ///< The solution's standard error.
  std::string story;   ///< For people: the transcript and the first mistake.
  text::Json facts;    ///< The same for programs.
};

Account account_of(const judge::ClockTrial& trial, const judge::Decks& decks);
Account account_of(const judge::HelaniTrial& trial, const judge::Diagnosis& diagnosis);

}  // namespace cardsmith::cli
