// Judges a solution of Clock Patience.
#pragma once

#include <optional>

#include "games/clock/judge/shrink.hpp"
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

class Judge {
 public:
  using Input = Decks;
  using Result = Trial;

  static Trial try_on(const judge::Contestant& contestant, const Decks& decks);
  static Decks simplify(const Decks& decks, const Trial& trial,
                        const judge::StillFails<Decks>& still_fails) {
    return shrink(decks, trial.difference ? trial.difference->line : 0, still_fails);
  }
};

}  // namespace cardsmith::clock
