// The cards of one board, as far as it has been read, and where each was written.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>

#include "games/patience/read/written_board.hpp"
#include "text/tokenizer.hpp"

namespace cardsmith::patience {

class PartialBoard {
 public:
  /// Boards count from 1.
  PartialBoard(text::Tokenizer& tokens, std::uint64_t number) : tokens_(tokens), number_(number) {}

  /// As in "board 2".
  std::string name() const { return "board " + std::to_string(number_); }
  int count() const { return count_; }
  CardSet seen() const { return seen_; }
  text::Place place_of(Card card) const { return places_[card.index()]; }

  /// The word's card. Throws InputError if it is not one.
  Card card_of(const text::Word& word) const;
  void take(Card card, text::Place place);

  /// Throws InputError if a card was doubled. Otherwise it returns ", and 5H is missing", with a
  /// hint at why, or nothing if all of these are there.
  std::string lack_of(CardSet needed) const;

  Runs runs;
  /// Where the next card goes: to the last run, or to a new one like this.
  std::optional<Run::Part> opening;
  bool opens_column = false;
  bool has_label = false;
  std::string title;
  /// The first word that was skipped, though it may have been part of the board.
  std::optional<text::Word> skipped;

 private:
  text::Tokenizer& tokens_;
  std::uint64_t number_;
  CardSet seen_;
  int count_ = 0;
  std::array<text::Place, kCards> places_{};
  std::optional<std::pair<Card, text::Place>> repeat_;
};

}  // namespace cardsmith::patience
