// Looks for a shorter win than one that is known.
#pragma once

#include <algorithm>
#include <climits>
#include <map>
#include <unordered_map>
#include <utility>

#include "cardsmith/patience/search/position_table.hpp"
#include "cardsmith/patience/search/trail.hpp"

namespace cardsmith::patience {

/// A beam search: of the positions that so many moves reach, it goes on from the most promising
/// few. A position of the known line is always among them, so the result is never longer, and a
/// short cut to any point of that line is kept. A `Model` has:
///
///     kWidth                       how many positions to keep
///     for_each_step(state, visit)  the steps worth trying
///     play(state, step)            which returns how many moves the step stands for
///     estimate(state)              lower is nearer to a win
///     hash(state)
template <class Model, class State, class Step>
class Beam {
 public:
  Beam(const Model& model, Budget& budget) : model_(model), budget_(budget) {}

  std::vector<Step> shorten(const State& start, const std::vector<Step>& known) {
    if (known.empty()) return known;
    budget_.lift_limit_on_positions();
    State along = start;
    for (const Step step : known) {
      known_step_[model_.hash(along)] = step;
      model_.play(along, step);
    }
    PositionTable seen(budget_);
    for (expand(start, 0, 0); !by_moves_.empty(); by_moves_.erase(by_moves_.begin())) {
      auto& [moves, level] = *by_moves_.begin();
      std::sort(level.begin(), level.end());
      for (const Candidate& each : level) {
        if (!seen.raise(model_.hash(each.state) >> 8, 1)) continue;
        const Mark line = trail_.extend(each.line, each.step);
        if (each.state.is_won()) return trail_.steps_of(line);
        expand(each.state, line, moves);
      }
    }
    return known;  // two positions had the same hash
  }

 private:
  struct Candidate {
    /// The count of positions breaks ties, so that the order is the same with any library.
    std::pair<int, std::uint32_t> rank;
    Mark line;
    Step step;
    State state;

    bool operator<(const Candidate& other) const { return rank < other.rank; }
  };

  void expand(const State& state, Mark line, int moves) {
    model_.for_each_step(state, [&](Step step) { offer({{}, line, step, state}, moves, false); });
    if (const auto known = known_step_.find(model_.hash(state)); known != known_step_.end())
      offer({{}, line, known->second, state}, moves, true);
  }

  /// Makes the candidate's step. Each level is a heap, with its worst on top.
  void offer(Candidate next, int moves, bool is_known) {
    budget_.spend();
    auto& level =
        by_moves_.try_emplace(moves + model_.play(next.state, next.step), budget_).first->second;
    next.rank = {is_known || next.state.is_won() ? INT_MIN : model_.estimate(next.state),
                 ++offered_};
    if (level.size() == Model::kWidth) {
      if (level.front() < next) return;
      std::pop_heap(level.begin(), level.end());
      level.pop_back();
    }
    level.push_back(next);
    std::push_heap(level.begin(), level.end());
  }

  const Model& model_;
  Budget& budget_;
  std::unordered_map<std::uint64_t, Step> known_step_;
  std::map<int, BudgetedVector<Candidate>> by_moves_;
  Trail<Step> trail_{budget_};
  std::uint32_t offered_ = 0;
};

template <class Model, class State, class Step>
std::vector<Step> shortened(const Model& model, const State& start, const std::vector<Step>& known,
                            Budget& budget) {
  return Beam<Model, State, Step>(model, budget).shorten(start, known);
}

}  // namespace cardsmith::patience
