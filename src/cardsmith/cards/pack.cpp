#include "cardsmith/cards/pack.hpp"

#include <stdexcept>

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/names.hpp"

namespace cardsmith {

Pack::Pack(const Cards& bottom_to_top) : cards_(bottom_to_top) {
  CardSet seen;
  for (const Card card : cards_) {
    if (card.index() >= kCards) throw std::invalid_argument("a card is not one of the 52 cards");
    if (seen.contains(card)) throw std::invalid_argument(rank_first(card) + " appears twice");
    seen |= card;
  }
}

}  // namespace cardsmith
