// Hidden cards the slow, obvious way.
#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/patience/sight.hpp"
#include "games/patience/writer.hpp"

namespace cardsmith::testing {

inline std::string board_of(const patience::Sight& sight) {
  std::string board;
  append_board(board, sight);
  return board;
}

/// The same moves, from a start in which the cards that are still unseen have changed places.
inline patience::Game with_unseen_shuffled(const patience::Game& game, Random& random) {
  const patience::Pile cards = patience::Sight(game).unknown().cards();
  patience::Pile others = cards;
  shuffle_with(others, random);
  patience::Position start = game.start();
  const auto change = [&](patience::Pile& pile) {
    for (Card& card : pile) {
      const auto at = std::find(cards.begin(), cards.end(), card);
      if (at == cards.end()) continue;
      card = others[at - cards.begin()];
      start.set_face_down(card, game.start().is_face_down(*at));
    }
  };
  std::for_each(start.table.begin(), start.table.end(), change);
  change(start.talon);
  change(start.reserve);
  patience::Game twin(game.rules(), start);
  for (const patience::Move move : game.history()) twin.play(move);
  return twin;
}

/// The chance of a win with the best play that does not peek. It tries every move and every card,
/// so the game must be small, and have no move that can be undone.
class PlainChance {
 public:
  double operator()(const patience::Sight& sight) {
    const patience::Pile unknown = sight.unknown().cards();
    double chance = 0;
    if (const std::optional<Card> stand_in = sight.to_name().first()) {
      for (const Card card : unknown) chance += (*this)(sight.naming(*stand_in, card));
      return chance / static_cast<double>(unknown.size());
    }
    if (sight.as_game().is_won()) return 1;
    const std::string board = board_of(sight);
    if (known_.contains(board)) return known_[board];
    for (const patience::Move move : sight.as_game().legal_moves())
      chance = std::max(chance, (*this)(sight.after(move)));
    return known_[board] = chance;
  }

 private:
  std::map<std::string, double> known_;
};

}  // namespace cardsmith::testing
