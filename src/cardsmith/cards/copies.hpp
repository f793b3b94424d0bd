// Cards that repeat, in games with two packs or with fewer suits.
//
// Each copy is a Card of its own, so it can be followed as it moves. Its index is in one of 16 rows
// of 13, and each row has one suit. That is just enough for two packs in four suits, two or one:
//
//     Indexes      Rows
//       0 to  51   D C H S    the first copies
//      52 to 103   D C H S
//     104 to 155   H S H S
//     156 to 207   S S S S
//
// A card is spelt the same whichever copy it is.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "cardsmith/cards/card_set.hpp"

namespace cardsmith {

inline constexpr int kCardIndexes = 4 * kCards;

/// A set that can hold any copy of any card, which a CardSet cannot.
class WideCardSet {
 public:
  constexpr WideCardSet() = default;
  constexpr WideCardSet(CardSet first_copies) : blocks_{first_copies} {}

  /// Every copy that there can be of this card.
  static const WideCardSet& copies_of(Card card);
  /// The cards of 1 or 2 packs, in 4, 2 or 1 suits.
  static WideCardSet packs(int count, int suits);

  /// False for an index that is no card's.
  constexpr bool contains(Card card) const {
    return card.index() < kCardIndexes && blocks_[card.index() / kCards].contains(bit_of(card));
  }
  /// Puts the card in, or takes it out.
  constexpr void set(Card card, bool is_in = true) {
    CardSet& block = blocks_.at(card.index() / kCards);
    block = is_in ? block | bit_of(card) : block - bit_of(card);
  }

  bool empty() const { return *this == WideCardSet(); }
  int size() const;
  /// How many copies of this card it holds.
  int count(Card card) const { return (*this & copies_of(card)).size(); }
  /// The card with the lowest index, if there is one.
  std::optional<Card> first() const;
  /// The same, among the copies of this card.
  std::optional<Card> first_copy_of(Card card) const {
    return contains(card.face()) ? card.face() : (*this & copies_of(card)).first();
  }
  /// The cards that it holds any copy of.
  CardSet faces() const;
  /// In the order of their indexes.
  std::vector<Card> cards() const;

  friend constexpr WideCardSet operator|(WideCardSet a, const WideCardSet& b) {
    for (int i = 0; i < kBlocks; ++i) a.blocks_[i] |= b.blocks_[i];
    return a;
  }
  friend constexpr WideCardSet operator-(WideCardSet a, const WideCardSet& b) {
    for (int i = 0; i < kBlocks; ++i) a.blocks_[i] -= b.blocks_[i];
    return a;
  }
  friend constexpr WideCardSet operator&(const WideCardSet& a, const WideCardSet& b) {
    return a - (a - b);
  }
  friend bool operator==(const WideCardSet&, const WideCardSet&) = default;

 private:
  static constexpr int kBlocks = kCardIndexes / kCards;

  static constexpr Card bit_of(Card card) { return Card::from_index(card.index() % kCards); }

  std::array<CardSet, kBlocks> blocks_{};
};

/// The suit that stands for this one in a game with 4, 2 or 1 suits.
constexpr Suit kept_suit(Suit suit, int suits) {
  if (suits == kSuits) return suit;
  return suits == 2 && is_red(suit) ? Suit::hearts : Suit::spades;
}

}  // namespace cardsmith
