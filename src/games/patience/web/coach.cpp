#include "games/patience/web/coach.hpp"

#include <map>

#include "cardsmith/patience/grade.hpp"
#include "cardsmith/patience/hindsight.hpp"
#include "cardsmith/patience/notation.hpp"
#include "games/patience/explain/advice_text.hpp"
#include "games/patience/explain/phrases.hpp"
#include "games/patience/web/table.hpp"

namespace cardsmith::patience {
namespace {

using games::Json;

/// A phone has room for these tables, and for the gaps that they leave behind as they grow.
Limits page_limits(std::uint64_t positions = 200'000'000) { return {positions, 64 << 20}; }

/// The positions for a question that may be left open, and those that `advise` has by default.
constexpr std::uint64_t kQuickLook = 1'000'000;
constexpr std::uint64_t kForAdvice = 2'000'000;

const Game& known_game(const Sitting& sitting) {
  if (Sight(sitting.game, sitting.stand_ins).has_secrets())
    throw std::invalid_argument("some cards are unknown");
  return sitting.game;
}

Json outcome_json(Outcome outcome, bool was_hopeless = false) {
  return {{"result", to_string(outcome.result)},
          {"left", outcome.left ? Json(*outcome.left) : Json()},
          {"wasHopeless", was_hopeless}};
}

Json prospect_json(const Sight& sight, const Prospect& prospect) {
  Json object = move_json(sight.as_game(), prospect.move);
  object["chance"] = rounded(prospect.chance);
  object["inWords"] = chance_in_words(prospect);
  return object;
}

Json mistake_json(const Sitting& sitting, const Review& found, const Mistake& mistake,
                  Solver& solver) {
  const Game& game = sitting.game;
  const Game before = game.after_first(mistake.turn);
  Json object{{"turn", mistake.turn},
              {"after", outcome_json(mistake.taken.outcome)},
              {"instead", move_json(before, mistake.better.move)["words"]},
              {"better",
               {{"outcome", outcome_json(mistake.better.outcome)},
                {"moves", write_line(before, found.better_line)}}}};
  Adviser adviser(game.rules(), solver);
  const std::vector<Turn> turns = turns_of(game, sitting.unknown_at_first());
  object["isLuck"] = blame_for(mistake, game, turns, adviser, solver).is_luck;
  return object;
}

/// After the moves that were undone. It is null if a card must first be named there.
Json last_chance(Sitting sitting, Adviser& adviser) {
  sitting.game = sitting.redone;
  if (sitting.game.is_won()) return 1;
  if (!sitting.to_name().empty()) return nullptr;
  const Sight sight(sitting.game, sitting.unknown_at_first());
  const std::optional<Move> best = adviser.choose(sight);
  return best ? rounded(adviser.judge(sight, *best).chance) : 0;
}

}  // namespace

Json answer_solve(const Sitting& sitting, const Json& /*request*/) {
  const Game& game = known_game(sitting);
  const Solution best = solve_briefly(game, page_limits());
  const bool was_hopeless =
      best.result == Result::lost &&
      decide(game.after_first(0), page_limits(kQuickLook)).result == Result::lost;
  return {{"outcome", outcome_json(best.outcome(), was_hopeless)},
          {"moves", write_line(game, best.moves)}};
}

Json answer_blame(const Sitting& sitting, const Json& /*request*/) {
  const Game& game = known_game(sitting);
  Solver solver(page_limits());
  const Outcome now = solver.solve(game).outcome();
  const Review found = review(game, now, solver);
  Json object{{"now", outcome_json(now, found.best.result == Result::lost)},
              {"words", describe(game, now, found)}};
  if (found.first_mistake)
    object["mistake"] = mistake_json(sitting, found, *found.first_mistake, solver);
  return object;
}

Json answer_decide(const Sitting& sitting, const Json& request) {
  const Game& game = known_game(sitting);
  Solver solver(page_limits(kQuickLook));
  if (!request.contains("difficulty")) return to_string(solver.decide(game).result);
  // A grader's first answer takes seconds, so it is kept.
  static std::map<const Rules*, Grader> graders;
  const Grader& grader = graders.try_emplace(&game.rules(), game.rules()).first->second;
  for (const Difficulty wanted : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (games::string_at(request, "difficulty") == to_string(wanted))
      return to_string(grader.has_grade(game, wanted, solver) ? Result::won : Result::lost);
  }
  throw std::invalid_argument("the difficulty must be easy, medium or hard");
}

Json answer_advise(const Sitting& sitting, const Json& request) {
  const Sight sight = sitting.sight();
  Solver solver(page_limits(kForAdvice));
  Adviser adviser(sight.rules(), solver);
  const std::optional<Move> best = adviser.choose(sight);
  std::vector<Prospect> options;
  if (best && request.value("all", false)) {
    options = adviser.advise(sight).options;
  } else if (best) {
    options.push_back(adviser.judge(sight, *best));
  }
  return games::array_of(options, [&](const Prospect& each) { return prospect_json(sight, each); });
}

Json answer_weigh(const Sitting& sitting, const Json& request) {
  const std::size_t at = sitting.game.history().size();
  const std::vector<Turn> turns = turns_of(sitting.redone, sitting.unknown_at_first());
  const Sight& sight = turns.at(at).sight;
  Solver solver(page_limits(kForAdvice));
  Adviser adviser(sight.rules(), solver);
  const Comparison moves = beside_advice(turns, at, adviser);
  return {{"taken", prospect_json(sight, moves.taken)},
          {"advised", prospect_json(sight, moves.other)},
          {"ending", request.value("isLast", false) ? last_chance(sitting, adviser) : Json()},
          {"isBadPlay", !moves.is_trifle()},
          {"turnsUp", sight.has_secrets() && !sight.after(turns[at].move).to_name().empty()}};
}

}  // namespace cardsmith::patience
