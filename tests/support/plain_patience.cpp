#include "support/plain_patience.hpp"

#include <string>
#include <unordered_set>
#include <vector>

namespace cardsmith::testing {
namespace {

/// The table keeps the cards that are gone, so it is the same in every position of a game.
std::string spelling_of(const patience::Position& position) {
  std::string text =
      std::to_string(position.gone.bits()) + ' ' + std::to_string(position.redeals) + ' ';
  if (position.top) text += static_cast<char>(position.top->rank());
  for (const patience::Pile* pile : {&position.talon, &position.waste}) {
    for (const Card card : *pile) text += static_cast<char>(card.index());
    text += '|';
  }
  return text;
}

}  // namespace

std::optional<PlainBest> plain_best(const patience::Game& game, std::size_t most_positions) {
  const patience::Rules& rules = game.rules();
  PlainBest best{game.cards_left(), 0};
  std::unordered_set<std::string> seen{spelling_of(game.position())};
  std::vector<patience::Position> waiting{game.position()};
  while (!waiting.empty()) {
    if (seen.size() > most_positions) return std::nullopt;
    const patience::Position position = std::move(waiting.back());
    waiting.pop_back();
    const PlainBest here{rules.cards_left(position), position.talon.size()};
    if (here.left < best.left || (here.left == best.left && here.talon > best.talon)) best = here;
    for (const patience::Move move : rules.candidates(position)) {
      if (rules.objection(position, move)) continue;
      patience::Position next = position;
      rules.play(next, move);
      if (seen.insert(spelling_of(next)).second) waiting.push_back(std::move(next));
    }
  }
  return best;
}

void play_at_random(patience::Game& game, Random& random, int moves) {
  for (int made = 0; made < moves; ++made) {
    patience::Moves legal = game.legal_moves();
    if (legal.size() > 1 && random.below(4) > 0) std::erase(legal, patience::Move::draw());
    if (legal.empty()) return;
    game.play(legal[random.below(static_cast<int>(legal.size()))]);
  }
}

}  // namespace cardsmith::testing
