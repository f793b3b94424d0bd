// Names the misreading behind a solution's wrong answers, by playing the decks under each.
#pragma once

#include <string>

#include "games/clock/judge/trial.hpp"
#include "judge/diagnosis.hpp"

namespace cardsmith::clock {

/// The line that a solution prints if it reads the statement in this way.
std::string answer_under(judge::Reading reading, const Deck& deck);

class Diagnoser {
 public:
  Diagnoser();

  /// Every trial of one solution must be heard before any is explained.
  void hear(const Decks& decks, const Trial& trial);
  bool has_lead() const { return suspects_.has_lead(); }
  judge::Diagnosis explain(const Trial& failure) const;

 private:
  judge::Suspects suspects_;
};

}  // namespace cardsmith::clock
