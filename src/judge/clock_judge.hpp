// Judges a solution of Clock Patience.
#pragma once

#include <optional>

#include "judge/clock_suite.hpp"
#include "judge/shrink.hpp"
#include "judge/trial.hpp"

namespace cardsmith::judge {

/// The first line of the output that is not as it should be.
struct Difference {
  std::size_t line;  ///< From 0, and so the deck's index unless there is one line too many.
  std::optional<std::string> expected;
  std::optional<std::string> printed;
};

/// Blank space at the end of a line or of the output makes no difference.
std::optional<Difference> first_difference(std::string_view expected, std::string_view printed);

struct ClockTrial : Trial {
  std::optional<Difference> difference;
};

class ClockJudge {
 public:
  using Input = Decks;
  using Result = ClockTrial;
  static constexpr Limits kLimits{2, 256};

  static ClockTrial try_on(const Contestant& contestant, const Decks& decks);
  static Decks simplify(const Decks& decks, const ClockTrial& trial,
                        const StillFails<Decks>& still_fails) {
    return shrink(decks, trial.difference ? trial.difference->line : 0, still_fails);
  }
};

}  // namespace cardsmith::judge
