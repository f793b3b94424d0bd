// Warns when a deck may have been meant as piles in some other way than it was read.
#pragma once

#include <bitset>
#include <optional>

#include "games/clock/order.hpp"
#include "text/tokenizer.hpp"

namespace cardsmith::clock {

class PileDoubts {
 public:
  PileDoubts(const text::Tokenizer& tokens, Order order) : tokens_(tokens), order_(order) {}

  /// For each line: the words before its cards, and how many of the deck came before them.
  void note(text::Words label, int cards);
  /// For a line that may name the piles, but has not served as the header of a deck.
  void note_unused_header(text::Place place) const;
  /// `start` is where its first card is.
  void end_deck(bool has_labels, text::Place start);

 private:
  struct Hint {
    text::Place place;
    bool is_bottom_first;
  };

  const text::Tokenizer& tokens_;
  Order order_;
  /// The cards that have a title or a comment before them or on their line.
  std::bitset<kCards> titled_;
  std::optional<Hint> hint_;
};

}  // namespace cardsmith::clock
