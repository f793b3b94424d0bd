#include "cardsmith/helani/game.hpp"

#include <string>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::helani {
namespace {

using detail::Position;

std::string reason_against(const Game& game, Card pick) {
  const std::string name = suit_first(pick);
  const Card head = game.path().back();
  if (game.status() == Status::finished) return name + " comes after the end card";
  if (game.status() == Status::dead_end) return name + " comes after a dead end";
  if (!game.unused().contains(pick)) return name + " is already on the path";
  if (!neighbours(head).contains(pick)) {
    return name + " is not a neighbour of " + suit_first(head);
  }
  std::string allowed;
  for (const Card card : game.picks()) {
    allowed += (allowed.empty() ? "" : " or ") + suit_first(card);
  }
  return "Helani would take " + allowed + " after " + suit_first(head) + ", not " + name;
}

}  // namespace

Game::Game(const Deal& deal, Rules rules)
    : deal_(deal), rules_(rules), position_(Position::opening(deal)), path_{deal.start()} {}

Side Game::side_at(std::size_t place) const {
  return place > 0 && place % 2 == 0 && rules_.opponent != Opponent::none ? Side::helani
                                                                          : Side::player;
}

Total Game::total() const {
  int cost = rules_.count_start ? 0 : -deal_.cost(deal_.start());
  for (const Card card : path_) cost += deal_.cost(card);
  return {cost, static_cast<int>(path_.size())};
}

CardSet Game::picks() const {
  if (status_ != Status::playing) return {};
  const CardSet free = position_.free_neighbours();
  return turn() == Side::player ? free : detail::helanis_picks(deal_, rules_, free);
}

void Game::play(Card pick) {
  if (pick.index() >= kCards) throw IllegalPick("the pick is not one of the 52 cards");
  if (!picks().contains(pick)) throw IllegalPick(reason_against(*this, pick));
  path_.push_back(pick);
  position_ = position_.after(pick, rules_.opponent);
  if (pick == deal_.end()) {
    status_ = Status::finished;
  } else if (!detail::flood(pick, position_.unused).contains(deal_.end())) {
    status_ = Status::dead_end;
  }
}

bool Game::undo() {
  if (path_.size() == 1) return false;
  path_.pop_back();
  position_ = Position::opening(deal_);
  for (std::size_t i = 1; i < path_.size(); ++i) {
    position_ = position_.after(path_[i], rules_.opponent);
  }
  status_ = Status::playing;
  return true;
}

}  // namespace cardsmith::helani
