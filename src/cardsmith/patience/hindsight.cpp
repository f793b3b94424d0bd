#include "cardsmith/patience/hindsight.hpp"

#include <algorithm>
#include <functional>

namespace cardsmith::patience {
namespace {

Comparison compare(const std::vector<Turn>& turns, std::size_t at, Move other, Adviser& adviser,
                   double share = 1) {
  const auto& [sight, move] = turns.at(at);
  return {at, adviser.judge(sight, move, share), adviser.judge(sight, other, share)};
}

}  // namespace

std::vector<Turn> turns_of(const Game& game, const WideCardSet& unknown_at_start) {
  std::vector<Turn> turns;
  Game now = game.after_first(0);
  WideCardSet unknown = unknown_at_start;
  for (const Move move : game.history()) {
    const Sight sight(now, unknown);
    unknown = sight.unknown();
    now = Game(game.rules(), now.position());
    turns.push_back({sight, now.as_listed(move)});
    now.play(move);
  }
  return turns;
}

Comparison beside_advice(const std::vector<Turn>& turns, std::size_t at, Adviser& adviser) {
  constexpr double kRoughShare = 0.2;
  const Move advised = adviser.choose(turns.at(at).sight).value_or(turns[at].move);
  const Comparison rough = compare(turns, at, advised, adviser, kRoughShare);
  return rough.is_trifle() ? rough : compare(turns, at, advised, adviser);
}

Blame blame_for(const Mistake& mistake, const Game& game, const std::vector<Turn>& turns,
                Adviser& adviser, Solver& solver) {
  const Sight& sight = turns.at(mistake.turn).sight;
  const auto proved = [](const Option& option) {
    return Prospect{option.move, option.outcome.result == Result::won ? 1.0 : 0.0, true};
  };
  if (!sight.has_secrets())
    return {{mistake.turn, proved(mistake.taken), proved(mistake.better)}, false};
  Move other = mistake.better.move;
  if (const std::optional<Move> advised = adviser.choose(sight)) {
    Game instead = game.after_first(mistake.turn);
    instead.play(*advised);
    if (solver.solve(instead).outcome() == mistake.better.outcome) other = *advised;
  }
  const Comparison chances = compare(turns, mistake.turn, other, adviser);
  return {chances, chances.is_trifle()};
}

// A rough look at every move that was not the advised one, and then a close look at the worst few.
std::optional<Comparison> costliest_move(const std::vector<Turn>& turns, Adviser& adviser) {
  constexpr std::size_t kFinalists = 3;
  std::vector<Comparison> found;
  const double share = kFinalists / static_cast<double>(std::max(turns.size(), kFinalists));
  for (std::size_t at = 0; at < turns.size() && turns[at].sight.has_secrets(); ++at) {
    const std::optional<Move> advised = adviser.choose(turns[at].sight);
    if (advised && *advised != turns[at].move)
      found.push_back(compare(turns, at, *advised, adviser, share));
  }
  const auto loses_more = [](const Comparison& a, const Comparison& b) {
    return a.loss() > b.loss();
  };
  std::stable_sort(found.begin(), found.end(), loses_more);
  found.resize(std::min(found.size(), kFinalists));
  for (Comparison& each : found) each = compare(turns, each.turn, each.other.move, adviser);
  std::erase_if(found, std::mem_fn(&Comparison::is_trifle));
  if (found.empty()) return std::nullopt;
  return *std::min_element(found.begin(), found.end(), loses_more);
}

}  // namespace cardsmith::patience
