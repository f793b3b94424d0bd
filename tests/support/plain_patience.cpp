#include "support/plain_patience.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <string>
#include <unordered_set>
#include <vector>

namespace cardsmith::testing {
namespace {

/// Where cards keep their places, the table is the same throughout a game. Elsewhere, the order of
/// the cells means nothing, and nor does that of the columns, unless a draw deals to them.
std::string spelling_of(const patience::Shape& shape, const patience::Position& position) {
  std::string text = std::to_string(position.redeals) + ' ';
  if (position.top) text += static_cast<char>(position.top->rank());
  std::vector<patience::Pile> piles =
      shape.builds() ? position.table : std::vector<patience::Pile>();
  if (shape.description.talon == patience::Description::Talon::waste)
    std::sort(piles.begin(), piles.end());
  piles.insert(piles.end(), {position.talon, position.waste, position.reserve,
                             position.all_gone().cards(), position.all_face_down().cards()});
  for (const patience::Pile& pile : piles) {
    for (const Card card : pile) text += static_cast<char>(card.index());
    text += '\xFF';
  }
  return text;
}

}  // namespace

std::optional<PlainBest> plain_best(const patience::Rules& rules, const patience::Position& start,
                                    std::size_t most_positions) {
  const patience::Shape& shape = rules.shape();
  PlainBest best{rules.cards_left(start), 0};
  std::unordered_set<std::string> seen{spelling_of(shape, start)};
  std::multimap<int, patience::Position> by_cards_left{{best.left, start}};
  while (!by_cards_left.empty() && !(shape.builds() && best.left == 0)) {
    if (seen.size() > most_positions) return std::nullopt;
    const auto first = by_cards_left.extract(by_cards_left.begin());
    const patience::Position& position = first.mapped();
    const PlainBest here{first.key(), position.talon.size()};
    if (here.left < best.left || (here.left == best.left && here.talon > best.talon)) best = here;
    for (const patience::Move move : rules.candidates(position)) {
      if (rules.objection(position, move)) continue;
      patience::Position next = position;
      rules.play(next, move);
      const int left = rules.cards_left(next);
      if (seen.insert(spelling_of(shape, next)).second)
        by_cards_left.emplace(left, std::move(next));
    }
  }
  return best;
}

std::optional<std::size_t> plain_shortest(const patience::Game& game) {
  const patience::Rules& rules = game.rules();
  std::unordered_set<std::string> seen;
  std::deque<std::pair<patience::Position, std::size_t>> waiting{{game.position(), 0}};
  for (; !waiting.empty(); waiting.pop_front()) {
    const auto& [position, moves] = waiting.front();
    if (rules.cards_left(position) == 0) return moves;
    for (const patience::Move move : rules.candidates(position)) {
      if (rules.objection(position, move)) continue;
      patience::Position next = position;
      rules.play(next, move);
      if (seen.insert(spelling_of(rules.shape(), next)).second)
        waiting.emplace_back(next, moves + 1);
    }
  }
  return std::nullopt;
}

int rounds() {
  const char* const typed = std::getenv("CARDSMITH_ROUNDS");
  return typed == nullptr ? 1 : std::stoi(typed);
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
