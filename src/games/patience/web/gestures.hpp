// What a tap or a drag means. With these the page needs no rule of its own.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/patience/show/layout.hpp"

namespace cardsmith::patience {

/// What the page calls a card: "TS", or "TS/7" for a further copy of it.
std::string id_of(Card card);

/// A way to make a legal move. A pair has two: one from each of its cards.
struct Gesture {
  Move move;
  /// A card's id, or the name of the stack that draws.
  std::string from;
  /// The stacks that it may be put on.
  std::vector<std::string> to = {};
};

class Gestures {
 public:
  /// The game must outlive this, unchanged.
  explicit Gestures(const Game& game) : game_(game), layout_(game) {}

  const Layout& layout() const { return layout_; }

  /// Those of all the legal moves, less any from one cell or space to another. A card's likelier
  /// moves come first.
  std::vector<Gesture> all() const;

  // These two give a move as a link holds it, and throw IllegalMove to say why there is none.

  /// Gives nothing if the player must choose where the card goes.
  std::optional<std::string> tap(const std::string& from) const;
  std::string drop(const std::string& from, std::string_view onto) const;

 private:
  /// Throws std::invalid_argument if there is none.
  const Stack& named(std::string_view name) const;
  std::optional<Card> card_called(std::string_view id) const;
  const Stack& holding(Card card) const;
  std::vector<Gesture> gestures_of(Card card) const;
  bool is_offered(Card card, const Stack& target) const;
  std::optional<Move> move_to(Card card, const Stack& target) const;
  std::string checked(Move move) const;

  const Game& game_;
  Layout layout_;
};

/// The moves that win a game in which nothing is left to decide: every card of the table is face
/// up, and sending home whatever can go, with draws between, sends them all. If not, nothing.
Moves finishing_moves(Game game);

}  // namespace cardsmith::patience
