#include "cardsmith/tableau/search/search.hpp"

#include "cardsmith/tableau/search/frontier.hpp"
#include "cardsmith/tableau/search/shortening.hpp"
#include "cardsmith/tableau/search/spelling.hpp"
#include "cardsmith/tableau/search/state_set.hpp"
#include "cardsmith/tableau/search/steps.hpp"

namespace cardsmith::tableau {

using namespace patience;

namespace {

std::optional<std::vector<Step>> find_win(Deal& deal, Budget& budget) {
  // A state has the same number in the set as the line to it has in the trail.
  StateSet seen(deal.used_words(), budget);
  Trail<Step> trail(budget);
  Frontier frontier(budget);
  std::vector<Step> steps;

  State start = deal.start();
  settle(deal, start, [](Step) {});
  budget.spend();
  if (start.is_won()) return steps;
  seen.add(start);
  frontier.add({}, 0);
  while (const std::optional<Frontier::Entry> from = frontier.take()) {
    const State state = seen[from->line];
    list_steps(deal, state, steps);
    for (const Step step : steps) {
      budget.spend();
      State next = state;
      deal.make(next, step);
      settle(deal, next, [](Step) {});
      if (!seen.add(next)) continue;
      const Mark line = trail.extend(from->line, step);
      if (next.is_won()) return trail.steps_of(line);
      frontier.add({{deal.stage(next), from->level.depth + 1}, line}, deal.cost(next));
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Line> general_search(const patience::Rules& rules, const Position& position,
                                   Goal goal, Budget& budget, Prunings prunings) {
  Deal deal(rules.shape(), position, prunings, budget);
  std::optional<std::vector<Step>> win = find_win(deal, budget);
  if (!win) return std::nullopt;
  if (goal == Goal::brief) win = shorter_win(deal, position, *win, budget);
  return Line{spelt_out(rules, position, deal, *win)};
}

}  // namespace cardsmith::tableau
