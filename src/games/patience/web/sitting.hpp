// A game as it lies on the page, where the player chooses which cell or space a card goes to.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cardsmith/patience/game.hpp"

namespace cardsmith::patience {

class Sitting {
 public:
  explicit Sitting(const Game& dealt) : game_(dealt), shown_(dealt.position()) {}

  const Game& game() const { return game_; }
  /// The game's position, with its cells and its columns in the order that the player made.
  const Position& shown() const { return shown_; }
  /// The moves so far, each as `spelt` gives it.
  const std::vector<std::string>& written() const { return written_; }

  /// A move to the cell or the column with this index. Only if that is empty, and is not the first
  /// that is, does the move end with its number: "7H-cell3".
  std::string spelt(Move move, int place) const;

  /// Moves in that spelling or in any other. Throws IllegalMove, with the move's place in the game.
  void play(std::string_view moves);

 private:
  /// The indexes of the empty cells or columns, if the move goes to one.
  std::vector<int> room_for(Move move) const;
  void play_word(const std::string& word);

  Game game_;
  Position shown_;
  std::vector<std::string> written_;
};

}  // namespace cardsmith::patience
