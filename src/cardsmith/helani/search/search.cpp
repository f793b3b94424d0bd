#include "cardsmith/helani/search/search.hpp"

#include "cardsmith/helani/search/cheapest.hpp"
#include "cardsmith/helani/search/forced.hpp"

namespace cardsmith::helani {

void Search::set_deal(const Deal& deal, Rules rules) {
  alpha_beta_has_deal_ = alpha_beta_has_deal_ && deal_ == deal &&
                         rules_.opponent == rules.opponent && rules_.ties == rules.ties;
  deal_ = deal;
  rules_ = rules;
}

Value Search::value(Position at) {
  std::vector<Card> path;
  const std::optional<Value> direct = extend_without_alpha_beta(at, path);
  return direct ? *direct : alpha_beta_value(at);
}

Value Search::extend(Position at, std::vector<Card>& path) {
  if (const auto direct = extend_without_alpha_beta(at, path)) return *direct;
  const Value whole = alpha_beta_value(at);
  for (Value rest = whole; rest != kDeadEnd && rest > 0;) {
    path.push_back(pick_worth(at, rest));
    rest -= weight_of(deal_->cost(path.back()));
    at = at.after(path.back(), rules_.opponent);
  }
  return whole;
}

Card Search::best_pick(Position at) {
  std::vector<Card> path;
  if (!extend_without_alpha_beta(at, path)) return pick_worth(at, alpha_beta_value(at));
  return path.empty() ? at.free_neighbours().first() : path.front();
}

std::optional<Value> Search::extend_without_alpha_beta(Position at, std::vector<Card>& path) {
  if (at.head == deal_->end()) return 0;
  if (rules_.opponent == Opponent::none) return extend_alone(*deal_, at, path);
  if (rules_.opponent == Opponent::perfect || at.turn == Side::helani) return std::nullopt;
  return extend_forced(*deal_, rules_.ties, at, path, forced_nodes_);
}

Value Search::alpha_beta_value(Position at) {
  Bounds known;
  while (!known.exact()) alpha_beta().narrow(at, known.next_budget(), known);
  return known.at_most;
}

// No pick does better for its side than `worth`, so one probe tells whether a pick does as well.
// The last needs no probe: some pick must.
Card Search::pick_worth(Position at, Value worth) {
  const bool players_turn = at.turn == Side::player;
  const CardSet picks =
      players_turn ? at.free_neighbours() : helanis_picks(*deal_, rules_, at.free_neighbours());
  if (players_turn && worth == kDeadEnd) return picks.first();
  for (const Card pick : picks - picks.last()) {
    const Value budget = worth - weight_of(deal_->cost(pick)) - (players_turn ? 0 : 1);
    const bool within = alpha_beta().probe(at.after(pick, rules_.opponent), budget) <= budget;
    if (within == players_turn) return pick;
  }
  return picks.last();
}

AlphaBeta& Search::alpha_beta() {
  if (!alpha_beta_) alpha_beta_ = std::make_unique<AlphaBeta>(limits_);
  if (!alpha_beta_has_deal_) alpha_beta_->set_deal(*deal_, rules_);
  alpha_beta_has_deal_ = true;
  return *alpha_beta_;
}

}  // namespace cardsmith::helani
