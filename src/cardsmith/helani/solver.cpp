#include "cardsmith/helani/solver.hpp"

#include <utility>

#include "cardsmith/helani/search/search.hpp"

namespace cardsmith::helani {
namespace {

Outcome add(Total so_far, Value rest) {
  if (rest == kDeadEnd) return std::nullopt;
  return Total{so_far.cost + cost_of(rest), so_far.cards + cards_of(rest)};
}

}  // namespace

Solver::Solver(Limits limits) : search_(std::make_unique<Search>(std::move(limits))) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Solution Solver::solve(const Game& game) {
  search_->set_deal(game.deal(), game.rules());
  Solution solution;
  solution.path.reserve(kCards);
  solution.path = game.path();
  solution.outcome = add(game.total(), search_->extend(game.position_, solution.path));
  return solution;
}

Outcome Solver::outcome(const Game& game) {
  search_->set_deal(game.deal(), game.rules());
  return add(game.total(), search_->value(game.position_));
}

Card Solver::best_pick(const Game& game) {
  if (game.status() != Status::playing) throw std::invalid_argument("the game is over");
  if (!game.picks().has_several()) return game.picks().first();
  search_->set_deal(game.deal(), game.rules());
  return search_->best_pick(game.position_);
}

std::vector<Pick> Solver::picks(const Game& game) {
  std::vector<Pick> all;
  Game next = game;
  for (const Card card : game.picks()) {
    next.play(card);
    all.push_back({card, outcome(next)});
    next.undo();
  }
  return all;
}

std::uint64_t Solver::nodes() const { return search_->nodes(); }

Solution solve(const Deal& deal, Rules rules) { return Solver().solve(Game(deal, rules)); }

}  // namespace cardsmith::helani
