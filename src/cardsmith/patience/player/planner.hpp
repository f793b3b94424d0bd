// How every game's player thinks. It searches as far as the next card that it has not seen, takes
// the line that ends in the best score, looks at the card, and searches again.
#pragma once

#include <algorithm>
#include <climits>
#include <concepts>
#include <functional>
#include <span>
#include <vector>

#include "cardsmith/patience/player/player.hpp"
#include "cardsmith/patience/search/bits.hpp"
#include "cardsmith/patience/search/budget.hpp"
#include "cardsmith/patience/search/quickly.hpp"

namespace cardsmith::patience {

/// One deal of a game, as its player sees it. A state in which a card is about to be seen `awaits`
/// it. Only `turn_up` may look at such a card: no other member may depend on where the unseen cards
/// lie. A lower `score` is better, and `left` counts the cards that are still out of order. A table
/// may also have `can_win`, which asks the exact search once that needs no unseen card.
template <class Table>
concept FairTable = requires(Table table, typename Table::State state, typename Table::Step step,
                             std::vector<typename Table::Step> steps, Position position) {
  state = table.start();
  table.list_steps(state, steps);
  state = table.after(state, step);
  { table.awaits(state) } -> std::same_as<bool>;
  table.turn_up(state);
  { table.key(state) } -> std::same_as<std::uint64_t>;
  { table.score(state) } -> std::same_as<int>;
  { table.step_cost() } -> std::same_as<int>;
  { table.is_won(state) } -> std::same_as<bool>;
  { table.left(state) } -> std::same_as<int>;
  { table.spelt_out(position, steps) } -> std::same_as<Moves>;
};

/// `Table::Game` is what all the deals of a game share.
template <FairTable Table>
class Planner : public Player {
 public:
  Planner(typename Table::Game game, Skill usual)
      : Player(std::move(usual)), game_(std::move(game)) {}

  std::vector<Plan> plans(const Sight& sight) override {
    Table table(game_, skill.weights, sight.position(), sight.knows_talon());
    Random unused(0);
    search(table, table.start(), skill.planning, unused);
    std::sort(ends_.begin(), ends_.end());
    ends_.erase(ends_.begin() + std::min<std::ptrdiff_t>(std::ssize(ends_), skill.plans),
                ends_.end());
    std::vector<Plan> found;
    for (const Ranked end : ends_) {
      steps_.clear();
      for (int at = end.node(); at != 0; at = nodes_[at].parent) steps_.push_back(nodes_[at].step);
      std::reverse(steps_.begin(), steps_.end());
      found.push_back({table.spelt_out(sight.position(), steps_), end.score()});
    }
    return found;
  }

  Ending play(const Position& position, bool knows_talon, Care care, Random& random) override {
    Table table(game_, skill.weights, position, knows_talon);
    State state = table.start();
    int positions = 1;
    while (!table.is_won(state)) {
      if constexpr (requires(Budget budget) { table.can_win(state, budget); }) {
        const Limits limits;
        Budget budget(limits);
        if (const std::optional<bool> wins =
                care.noise == 0 ? table.can_win(state, budget) : std::nullopt)
          return {*wins ? 0 : table.left(state), positions + static_cast<int>(budget.spent())};
      }
      // Most of the time, a draw is all that there is.
      if (table.list_steps(state, steps_); steps_.size() == 1) {
        if (State next = table.after(state, steps_[0]); table.awaits(next)) {
          table.turn_up(state = next);
          ++positions;
          continue;
        }
      }
      search(table, state, care, random);
      positions += static_cast<int>(nodes_.size());
      if (ends_.empty()) return {std::max(table.left(state), 1), positions};
      state = nodes_[best_end_.node()].state;
      if (table.awaits(state)) table.turn_up(state);
    }
    return {0, positions};
  }

 private:
  using State = typename Table::State;
  using Step = typename Table::Step;

  struct Node {
    State state;
    Step step;
    int parent;
    int steps;
  };

  /// A node with its score. Of equal scores, the earlier node comes first.
  struct Ranked {
    Ranked(int score, int node) : order(std::int64_t{score} * (std::int64_t{1} << 32) + node) {}
    int score() const { return static_cast<int>(order >> 32); }
    int node() const { return static_cast<int>(order); }
    bool operator<(Ranked other) const { return order < other.order; }
    bool operator>(Ranked other) const { return order > other.order; }

    std::int64_t order;
  };

  static constexpr int kMetBits = 13;

  /// A best-first search. It leaves in `ends_` a win, or else the states that await a card, or else
  /// the best state, if that is better than the first and may lead somewhere.
  void search(Table& table, const State& first, Care care, Random& random) {
    salt_ = scattered(salt_ + 1);
    is_new(table.key(first));
    nodes_.assign(1, {first, {}, 0, 0});
    ends_.clear();
    open_.assign(1, {0, 0});
    quickly([&] {
      first_score_ = table.score(first);
      best_ = best_end_ = {INT_MAX, 0};
      for (int taken = 0;
           !open_.empty() && taken < (open_[0] < best_end_ ? care.patience : care.width); ++taken) {
        std::pop_heap(open_.begin(), open_.end(), std::greater());
        const int parent = open_.back().node();
        open_.pop_back();
        if (expand(table, parent, care.noise, random)) return;
      }
    });
    if (ends_.empty() && !open_.empty() && best_.node() != 0) ends_.push_back(best_end_ = best_);
  }

  /// Returns whether it found a win.
  bool expand(Table& table, int parent, int noise, Random& random) {
    table.list_steps(nodes_[parent].state, steps_);
    const int steps = nodes_[parent].steps + 1;
    for (const Step& step : steps_) {
      const State next = table.after(nodes_[parent].state, step);
      if (!is_new(table.key(next))) continue;
      const int error = noise == 0 ? 0 : static_cast<int>((random.next() >> 32) * noise >> 32);
      const int score = table.score(next);
      const Ranked ranked(score + steps * table.step_cost() + error,
                          static_cast<int>(nodes_.size()));
      nodes_.push_back({next, step, parent, steps});
      if (table.is_won(next)) {
        ends_.assign(1, best_end_ = ranked);
        return true;
      }
      if (table.awaits(next)) {
        ends_.push_back(ranked);
        best_end_ = std::min(best_end_, ranked);
      } else {
        if (score < first_score_) best_ = std::min(best_, {score + error, ranked.node()});
        open_.push_back(ranked);
        std::push_heap(open_.begin(), open_.end(), std::greater());
      }
    }
    return false;
  }

  /// It may forget a state, which only wastes a little time.
  bool is_new(std::uint64_t key) {
    const std::uint64_t salted = key ^ salt_;
    return std::exchange(met_[scattered(key) >> (64 - kMetBits)], salted) != salted;
  }

  typename Table::Game game_;
  std::vector<Node> nodes_;
  std::vector<Ranked> open_;
  std::vector<Ranked> ends_;
  Ranked best_end_{0, 0};
  int first_score_ = 0;
  /// Of the states that are truly better than the first, so that play cannot circle.
  Ranked best_{0, 0};
  std::vector<Step> steps_;
  /// Each search has its own salt, so this need not be cleared.
  std::vector<std::uint64_t> met_ = std::vector<std::uint64_t>(1 << kMetBits);
  std::uint64_t salt_ = 0;
};

/// Adds up what the traits of a position cost.
template <class Trait>
struct Tariff {
  std::span<const int> weights;
  int total = 0;

  /// A trait may have several weights, and `nth` says which.
  int price(Trait trait, int nth = 0) const { return weights[static_cast<int>(trait) + nth]; }
  void add(Trait trait, auto count) { total += price(trait) * static_cast<int>(count); }
};

}  // namespace cardsmith::patience
