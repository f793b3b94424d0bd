#include "judge/helani_judge.hpp"

#include <fmt/format.h>

#include "cardsmith/helani/explanation.hpp"
#include "cardsmith/text/helani_writer.hpp"
#include "contest/helani/referee.hpp"

namespace cardsmith::judge {
namespace {

using contest::Referee;
using State = Referee::State;

Message::Then next_step(State state) {
  if (state == State::playing) return Message::Then::listen;
  return state == State::finished ? Message::Then::close_input : Message::Then::stop_program;
}

/// A limit that was broken or a crash, with advice.
Ruling with_hint(Ruling ruling, const helani::Game& game, const Program& program) {
  if (game.status() == helani::Status::finished && ruling.verdict != Verdict::memory_limit &&
      ruling.verdict != Verdict::time_limit && !program.driven) {
    ruling.reason += ". The game was over: it should exit with status 0 when its input ends";
  } else if (ruling.verdict == Verdict::idle) {
    ruling.reason += program.driven
                         ? ". The driver does the flushing, so look for a sleep or a lock"
                         : ". It should end each pick with a newline, and flush its output";
  }
  return ruling;
}

Ruling ruling_on(Referee& referee, const Run& run, const Program& program, helani::Total ideal) {
  const helani::Game& game = referee.game();
  if (run.broken_limit) return with_hint(*run.broken_limit, game, program);
  // What came first decides: a crash after a bad pick is not the fault to report.
  if (run.crash && next_step(referee.state()) != Message::Then::stop_program) {
    return with_hint(*run.crash, game, program);
  }
  referee.hear_end();
  if (referee.state() == State::illegal_pick) return {Verdict::illegal_move, referee.complaint()};
  if (referee.state() == State::dead_end) return {Verdict::dead_end, referee.complaint()};
  if (referee.state() != State::finished) return {Verdict::wrong_answer, referee.complaint()};
  if (!helani::is_better(ideal, game.total())) return {};
  return {Verdict::suboptimal, fmt::format("its path has {}; the ideal has {}",
                                           text::describe(game.total()), text::describe(ideal))};
}

}  // namespace

HelaniTrial HelaniJudge::try_on(const Contestant& contestant, const helani::Deal& deal) {
  const helani::Total ideal = helani::ideal_total(deal, rules_, solver_);
  Referee referee(deal, rules_, solver_);
  Trial trial;
  trial.run = run(contestant.launcher, contestant.program, contestant.limits,
                  {referee.opening(), Message::Then::listen}, [&](std::string_view output) {
                    std::string reply = referee.hear(output);
                    return Message{std::move(reply), next_step(referee.state())};
                  });
  trial.ruling = ruling_on(referee, trial.run, contestant.program, ideal);
  if (trial.ruling.verdict == Verdict::accepted || trial.ruling.verdict == Verdict::suboptimal) {
    trial.score = helani::score(referee.game(), ideal);
  }
  return {std::move(trial), helani::with_ties(referee.game(), helani::Ties::worst).value(), ideal};
}

Diagnosis HelaniJudge::diagnose(const HelaniTrial& trial) {
  Diagnosis diagnosis{helani::first_mistake(trial.game, solver_), std::nullopt};
  if (!diagnosis.mistake && trial.game.status() == helani::Status::playing) {
    diagnosis.due = {solver_.best_pick(trial.game), solver_.outcome(trial.game)};
  }
  return diagnosis;
}

}  // namespace cardsmith::judge
