#include "games/helani/judge/judge.hpp"

#include <fmt/format.h>

#include "games/helani/contest/referee.hpp"
#include "games/helani/explanation.hpp"
#include "games/helani/writer.hpp"

namespace cardsmith::helani {
namespace {

using contest::Referee;
using State = Referee::State;

judge::Message::Then next_step(State state) {
  if (state == State::playing) return judge::Message::Then::listen;
  return state == State::finished ? judge::Message::Then::close_input
                                  : judge::Message::Then::stop_program;
}

/// A limit that was broken or a crash, with advice.
judge::Ruling with_hint(judge::Ruling ruling, const Game& game, const judge::Program& program) {
  if (game.status() == Status::finished && ruling.verdict != judge::Verdict::memory_limit &&
      ruling.verdict != judge::Verdict::time_limit && !program.driven) {
    ruling.reason += ". The game was over: it should exit with status 0 when its input ends";
  } else if (ruling.verdict == judge::Verdict::time_limit && game.path().size() == 1) {
    ruling.reason += ", and made no pick. Either a loop never ends, or its search needs pruning";
  } else if (ruling.verdict == judge::Verdict::idle) {
    ruling.reason += program.driven
                         ? ". The judge flushes for you, so check whether your code sleeps or waits"
                         : ". It should end each pick with a newline, and flush its output";
  }
  return ruling;
}

judge::Ruling ruling_on(Referee& referee, const judge::Run& run, const judge::Program& program,
                        Total ideal) {
  const Game& game = referee.game();
  if (run.broken_limit) return with_hint(*run.broken_limit, game, program);
  // What came first decides: a crash after a bad pick is not the fault to report.
  if (run.crash && next_step(referee.state()) != judge::Message::Then::stop_program) {
    return with_hint(*run.crash, game, program);
  }
  referee.hear_end();
  if (referee.state() == State::illegal_pick)
    return {judge::Verdict::illegal_move, referee.complaint()};
  if (referee.state() == State::dead_end) return {judge::Verdict::dead_end, referee.complaint()};
  if (referee.state() != State::finished)
    return {judge::Verdict::wrong_answer, referee.complaint()};
  if (!is_better(ideal, game.total())) return {};
  return {judge::Verdict::suboptimal, fmt::format("its path has {}; the ideal has {}",
                                                  describe(game.total()), describe(ideal))};
}

}  // namespace

Trial Judge::try_on(const judge::Contestant& contestant, const Deal& deal) {
  const Total ideal = ideal_total(deal, rules_, solver_);
  Referee referee(deal, rules_, solver_);
  judge::Trial trial;
  trial.run =
      judge::run(contestant.launcher, contestant.program, contestant.limits,
                 {referee.opening(), judge::Message::Then::listen}, [&](std::string_view output) {
                   std::string reply = referee.hear(output);
                   return judge::Message{std::move(reply), next_step(referee.state())};
                 });
  trial.ruling = ruling_on(referee, trial.run, contestant.program, ideal);
  if (trial.ruling.verdict == judge::Verdict::accepted ||
      trial.ruling.verdict == judge::Verdict::suboptimal) {
    trial.score = score(referee.game(), ideal);
  }
  return {std::move(trial), with_ties(referee.game(), Ties::worst).value(), ideal};
}

judge::Bulk Judge::bulk_of(const Deal& deal, const Trial& trial) {
  std::size_t digits = 0;
  for (const int cost : deal.costs()) digits += std::to_string(cost).size();
  return {trial.game.path().size(), (digits + kCards / 2) / kCards};
}

Slip Judge::slip_in(const Trial& trial) {
  Slip slip{first_mistake(trial.game, solver_), std::nullopt};
  if (!slip.mistake && trial.game.status() == Status::playing) {
    slip.due = {solver_.best_pick(trial.game), solver_.outcome(trial.game)};
  }
  return slip;
}

}  // namespace cardsmith::helani
