#include "games/helani/judge/diagnoser.hpp"

#include <array>

#include "cardsmith/helani/review.hpp"
#include "games/helani/contest/statement.hpp"
#include "games/helani/judge/reference.hpp"

namespace cardsmith::helani {
namespace {

using judge::Misreading;
using judge::Verdict;

constexpr std::array kMisreadings{
    Misreading{kIgnoresHer | kFixedDistances, "ignores-helani",
               "It ignores Helani: it plans the cheapest path as if it laid every card.",
               "She lays every second card, and always takes the most expensive unused neighbour."},
    Misreading{kSheEndsIt, "helani-takes-end",
               "It assumes that Helani takes the end card whenever she can.",
               "She takes the end card only if it is her most expensive unused neighbour."},
    Misreading{kOneLongRow | kNoKingToAce | kNoAceToKing, "no-rank-wrap",
               "It forgets the wrap between king and ace, or wraps into another suit.",
               "The ranks go round in a circle: a suit's king and ace are neighbours."},
    Misreading{kNoSpadesToDiamonds | kNoDiamondsToSpades, "no-suit-wrap",
               "It forgets the wrap between spades and diamonds, in one direction or both.",
               "The suits go round in a circle: a rank's spade and diamond are neighbours."},
    Misreading{kAnyCount, "skips-fewest-cards", "It skips the fewest-cards rule.",
               "Among paths of the same cost, the one with the fewest cards must be chosen."}};

constexpr Misreading kNeedsPruning{
    0, "needs-pruning",
    "It ran out of time, though every pick that it made in any case was a best one.",
    "Unless a loop never ends, it needs pruning: drop a path that costs more than the best so "
    "far."};

}  // namespace

Diagnoser::Diagnoser(Solver& solver) : solver_(solver), suspects_(kMisreadings) {}

void Diagnoser::hear(const Deal& deal, const Trial& trial) {
  const Verdict verdict = trial.ruling.verdict;
  has_picked_ |= trial.game.path().size() > 1;
  has_erred_ = has_erred_ || verdict == Verdict::illegal_move ||
               (verdict != Verdict::accepted && first_mistake(trial.game, solver_));
  // What a solution expects of her in a tie is not known, so such a deal shows nothing.
  if (contest::has_ties(deal)) return;
  unchecked_.push_back(trial.game);
  if (verdict == Verdict::accepted && !has_failed_) return;
  has_failed_ = true;
  // The failure comes first, since it rules out the most.
  for (; !unchecked_.empty(); unchecked_.pop_back()) {
    const Game& game = unchecked_.back();
    suspects_.keep_if([&](judge::Reading reading) {
      return Reference(game.deal(), reading).could_play(game.path());
    });
  }
}

judge::Diagnosis Diagnoser::explain(const Trial& failure) const {
  const Game& game = failure.game;
  if (failure.ruling.verdict == Verdict::time_limit && game.status() == Status::playing &&
      has_picked_ && !has_erred_) {
    return {kNeedsPruning};
  }
  // A misreading does its harm with a bad pick, or once a reply of hers has upset the plan.
  if (failure.run.broken_limit || game.path().size() == 1 || contest::has_ties(game.deal())) {
    return {};
  }
  return suspects_.diagnosis();
}

}  // namespace cardsmith::helani
