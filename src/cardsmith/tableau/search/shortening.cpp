#include "cardsmith/tableau/search/shortening.hpp"

#include "cardsmith/patience/search/shorten.hpp"
#include "cardsmith/tableau/search/needless.hpp"
#include "cardsmith/tableau/search/score.hpp"
#include "cardsmith/tableau/search/state_set.hpp"
#include "cardsmith/tableau/search/steps.hpp"

namespace cardsmith::tableau {

using namespace patience;

namespace {

/// A state may forget how far the talon has been turned, but the count of moves depends on it.
struct Turned : State {
  int in_waste;
};

struct Counting {
  static constexpr std::size_t kWidth = 400;

  void for_each_step(const State& state, const auto& visit) const {
    std::vector<Step> steps;
    list_steps(deal, state, steps);
    for (const Step step : steps) visit(step);
  }

  int play(Turned& state, Step step) const {
    const int moves = moves_in(state, step);
    deal.make(state, step);
    return moves + settled(state);
  }

  int settled(Turned& state) const {
    int moves = 0;
    settle(deal, state, [&](Step forced) { moves += moves_in(state, forced); });
    return moves;
  }

  /// The step, with the draws and the redeal that come before it.
  int moves_in(Turned& state, Step step) const {
    if (step.from != Step::this_pass && step.from != Step::next_pass) return 1;
    const auto draws_for = [&](int cards) { return (cards + deal.game.draw - 1) / deal.game.draw; };
    const int all = deal.talon(state).size();
    const int wanted = (state.stock & Row::between(0, step.at + 1)).size();
    const int drawn = std::exchange(state.in_waste, wanted - 1);
    if (wanted >= drawn && (wanted == all || (wanted - drawn) % deal.game.draw == 0))
      return draws_for(wanted - drawn) + 1;
    return draws_for(all - drawn) + 1 + draws_for(wanted) + 1;
  }

  /// The score cannot compare one stage with another. So where there are stages, this counts work.
  int estimate(const State& state) const {
    if (!deal.has_stages()) return score_of(deal, state, 0).cost;
    int runs = 0;
    for (int i = 0; i < deal.width(); ++i)
      runs += state.columns[i] == kSpace ? 0 : 1 + deal.columns[state.columns[i]].looks.misfits;
    return 5 * runs + 8 * state.stock.size() - 6 * state.at_home();
  }

  std::uint64_t hash(const Turned& state) const {
    return keys.hash(state) ^ scattered(state.in_waste);
  }

  Deal& deal;
  const StateSet& keys;
};

}  // namespace

std::vector<Step> shorter_win(Deal& deal, const Position& position, const std::vector<Step>& known,
                              Budget& budget) {
  const StateSet keys(deal.used_words(), budget);
  const Counting model{deal, keys};
  Turned start{deal.start(), static_cast<int>(position.waste.size())};
  model.settled(start);
  return shortened(model, start, known, budget);
}

}  // namespace cardsmith::tableau
