#include "cardsmith/cards/copies.hpp"

namespace cardsmith {

const WideCardSet& WideCardSet::copies_of(Card card) {
  static constexpr auto kByFace = [] {
    std::array<WideCardSet, kCards> copies{};
    for (const Card face : CardSet::pack()) {
      WideCardSet alike;
      for (int i = index(face.rank()); i < kCardIndexes; i += kRanks)
        alike.set(Card::from_index(i), Card::from_index(i).face() == face);
      copies[face.index()] = alike;
    }
    return copies;
  }();
  return kByFace[card.face().index()];
}

WideCardSet WideCardSet::packs(int count, int suits) {
  std::array<int, kSuits> rows_wanted{};
  for (int suit = 0; suit < kSuits; ++suit)
    rows_wanted[index(kept_suit(Suit(suit), suits))] += count;
  WideCardSet cards;
  for (int ace = 0; ace < kCardIndexes; ace += kRanks) {
    if (rows_wanted[index(Card::from_index(ace).suit())]-- > 0)
      cards.blocks_[ace / kCards] |= CardSet::from_bits(((1ULL << kRanks) - 1) << ace % kCards);
  }
  return cards;
}

int WideCardSet::size() const {
  int size = 0;
  for (const CardSet block : blocks_) size += block.empty() ? 0 : block.size();
  return size;
}

std::optional<Card> WideCardSet::first() const {
  for (int i = 0; i < kBlocks; ++i) {
    if (!blocks_[i].empty()) return Card::from_index(i * kCards + blocks_[i].first().index());
  }
  return std::nullopt;
}

CardSet WideCardSet::faces() const {
  CardSet faces;
  for (const Card card : cards()) faces |= card.face();
  return faces;
}

std::vector<Card> WideCardSet::cards() const {
  std::vector<Card> cards;
  for (int i = 0; i < kBlocks; ++i) {
    for (const Card bit : blocks_[i]) cards.push_back(Card::from_index(i * kCards + bit.index()));
  }
  return cards;
}

}  // namespace cardsmith
