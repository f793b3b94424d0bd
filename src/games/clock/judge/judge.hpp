// Judges a solution of Clock Patience.
#pragma once

#include "games/clock/judge/diagnoser.hpp"
#include "games/clock/judge/shrink.hpp"
#include "games/clock/judge/trial.hpp"

namespace cardsmith::clock {

class Judge {
 public:
  using Input = Decks;
  using Result = Trial;

  static Trial try_on(const judge::Contestant& contestant, const Decks& decks);
  static Decks simplify(const Decks& decks, const Trial& trial,
                        const judge::StillFails<Decks>& still_fails) {
    return shrink(decks, trial.difference ? trial.difference->line : 0, still_fails);
  }
  static judge::Bulk bulk_of(const Decks& decks, const Trial& /*trial*/) { return {decks.size()}; }
  static Diagnoser diagnoser() { return {}; }
};

}  // namespace cardsmith::clock
