// A solution's run on some decks of Clock Patience.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/clock/judge/suite.hpp"
#include "judge/trial.hpp"

namespace cardsmith::clock {

/// The first line of the output that is not as it should be.
struct Difference {
  std::size_t line;  ///< From 0, and so the deck's index unless there is one line too many.
  std::optional<std::string> expected;
  std::optional<std::string> printed;
};

/// Blank space at the end of a line or of the output makes no difference.
std::optional<Difference> first_difference(std::string_view expected, std::string_view printed);

struct Trial : judge::Trial {
  std::optional<Difference> difference;
};

}  // namespace cardsmith::clock
