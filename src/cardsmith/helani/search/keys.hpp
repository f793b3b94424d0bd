// Names a position for the table.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/helani/rules.hpp"

namespace cardsmith::helani {

/// A key is the region's 52 bits and then the head's six, so two positions share one only if they
/// are the same, or mirror images in a game that cannot tell them apart. The mirror swaps the two
/// suits on either side of the end card's.
class Keys {
 public:
  void set_deal(const Deal& deal, Rules rules) {
    const int axis = index(deal.end().suit());
    // A tie rule that goes by pack order can tell a card from its image.
    bool symmetric = rules.opponent == Opponent::perfect || rules.ties == Ties::worst;
    for (const Card card : CardSet::pack()) {
      const Card image(static_cast<Suit>((2 * axis + kSuits - index(card.suit())) % kSuits),
                       card.rank());
      image_[card.index()] = image;
      symmetric = symmetric && deal.cost(card) == deal.cost(image);
    }
    lower_swapped_suit_ = symmetric ? std::uint64_t{0x1FFF} << (axis + 1) % 2 * kRanks : 0;
  }

  /// Not 0 unless the region is empty.
  std::uint64_t operator()(Card head, CardSet region) const {
    const std::uint64_t cards = region.bits();
    const std::uint64_t key = cards << 6 | head.index();
    if (lower_swapped_suit_ == 0) return key;
    const std::uint64_t differing = (cards ^ cards >> 2 * kRanks) & lower_swapped_suit_;
    return std::min(
        key, (cards ^ differing ^ differing << 2 * kRanks) << 6 | image_[head.index()].index());
  }

 private:
  std::array<Card, kCards> image_;
  std::uint64_t lower_swapped_suit_ = 0;
};

}  // namespace cardsmith::helani
