// Follows the labels of a deck that is written as 13 piles, and puts its cards in their places.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/clock/pile_doubts.hpp"
#include "text/heading.hpp"

namespace cardsmith::clock {

class PileLabels {
 public:
  PileLabels(text::Tokenizer& tokens, Order order)
      : tokens_(tokens), order_(order), doubts_(tokens, order) {}

  /// Whether the next deck, if it has no labels, is in the statement's order.
  bool is_plain() const { return order_ == Order::bottom && header_.empty(); }

  /// Takes a label or a header from the front of the line, if there is one. `cards` is how many of
  /// the deck came before it.
  bool take(int cards);

  /// The deck that 52 different cards make, as they were listed. Errors call it deck `nth`.
  text::Labelled<Deck> arrange(const Deck::Cards& listed, std::string label, std::uint64_t nth,
                               text::Place start);

  /// For the end of the input.
  void finish();

 private:
  struct Mark {
    Rank pile;
    int first_card;
    text::Place place;
    bool is_list_number;
    /// Whether it could be nothing but the label of a pile.
    bool is_certain;
  };

  bool take_header(text::Words line);
  int size_of(std::size_t mark) const;
  bool marks_piles() const;
  void check_marks(std::string_view name) const;
  int place_in(Rank pile, int nth) const;

  text::Tokenizer& tokens_;
  Order order_;
  PileDoubts doubts_;
  std::vector<Mark> marks_;
  /// What stood above the first label.
  std::string heading_;
  /// The piles of the last header row, which holds for all the decks below it.
  std::vector<Rank> header_;
  /// Where that row is, until a deck follows it.
  std::optional<text::Place> new_header_;
};

}  // namespace cardsmith::clock
