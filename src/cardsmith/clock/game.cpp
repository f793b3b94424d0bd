#include "cardsmith/clock/game.hpp"

#include <algorithm>
#include <stdexcept>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::clock {

std::string pile_name(Rank pile) {
  return pile == kCentre ? "the centre" : std::to_string(index(pile) + 1) + " o'clock";
}

std::vector<Card> Game::face_down(Rank pile) const {
  std::vector<Card> cards;
  auto depth = static_cast<int>(
      std::count_if(moves_.begin(), moves_.end(), [&](Move move) { return move.from == pile; }));
  while (depth < kPileSize) cards.push_back(deck_.dealt(pile, depth++));
  return cards;
}

std::vector<Card> Game::face_up(Rank pile) const {
  std::vector<Card> cards;
  for (const Move move : moves_) {
    if (move.card.rank() == pile) cards.push_back(move.card);
  }
  return cards;
}

std::optional<Rank> Game::draw() const {
  const auto before = std::adjacent_find(moves_.begin(), moves_.end(),
                                         [](Move a, Move b) { return a.card.rank() != b.from; });
  return before == moves_.end() ? std::nullopt : std::optional(before[1].from);
}

bool Game::awaits_draw() const {
  return rules_ == Rules::relaxed && moves_.size() < kCards && face_down(next_pile()).empty() &&
         !draw();
}

void Game::turn(Rank pile) {
  if (is_over())
    throw std::invalid_argument("the game is over after " + rank_first(moves_.back().card));
  if (pile != next_pile() && !awaits_draw())
    throw std::invalid_argument("the next card comes from " + pile_name(next_pile()));
  const std::vector<Card> hidden = face_down(pile);
  if (hidden.empty()) throw std::invalid_argument("no card is face down at " + pile_name(pile));
  moves_.push_back({pile, hidden.front()});
}

void Game::expose(Card card) {
  if (awaits_draw()) {
    for (const Rank pile : kPiles) {
      const std::vector<Card> hidden = face_down(pile);
      if (!hidden.empty() && hidden.front() == card) return turn(pile);
    }
    throw std::invalid_argument("the draw takes a pile's top face-down card, not " +
                                rank_first(card));
  }
  const std::vector<Card> hidden = face_down(next_pile());
  if (!hidden.empty() && hidden.front() != card) {
    throw std::invalid_argument("the next card is " + rank_first(hidden.front()) + ", from " +
                                pile_name(next_pile()) + ", not " + rank_first(card));
  }
  turn(next_pile());
}

bool Game::undo() {
  if (moves_.empty()) return false;
  moves_.pop_back();
  return true;
}

Trace Game::played_out() const {
  const std::optional<Rank> drawn = draw();
  return drawn ? trace_with_draw(deck_, *drawn) : trace(deck_, rules_);
}

}  // namespace cardsmith::clock
