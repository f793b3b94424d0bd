// The places of a position's unknown cards, so that other cards can be put there.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "cardsmith/patience/position.hpp"

namespace cardsmith::patience {

class StandIns {
 public:
  /// The position must stay where it is, and change only through `put`.
  StandIns(Position& position, const WideCardSet& unknown) : position_(position) {
    WideCardSet left = unknown;
    const auto note = [&](Card& card) {
      if (!left.contains(card)) return;
      left.set(card, false);
      spots_.push_back({&card, position.is_gone(card), position.is_face_down(card)});
      cards_.push_back(card);
    };
    if (position.top) note(*position.top);
    for (Pile& line : position.table) {
      for (Card& card : line) {
        // A card that is gone only keeps a place for the others, and any such card will do.
        if (!position.is_gone(card)) note(card);
      }
    }
    for (Pile* const pile : {&position.waste, &position.talon, &position.reserve}) {
      for (Card& card : *pile) note(card);
    }
    for (std::optional<Card>& card : position.cells) {
      if (card) note(*card);
    }
    note_gone(left);
  }
  StandIns(const StandIns&) = delete;
  StandIns& operator=(const StandIns&) = delete;

  /// The card that each place had at first. The places' order depends only on where they are.
  const Pile& cards() const { return cards_; }

  /// `card_for(n)` gives the card for place n. They must be the same cards, in any order.
  void put(const auto& card_for) {
    for (std::size_t i = 0; i < spots_.size(); ++i) {
      const Card card = card_for(i);
      if (spots_[i].card != nullptr) *spots_[i].card = card;
      position_.set_gone(card, spots_[i].is_gone);
      position_.set_face_down(card, spots_[i].is_face_down);
    }
    for (const auto& [kept, spot] : kept_places_) *kept = card_for(spot);
  }

 private:
  struct Spot {
    Card* card;
    bool is_gone;
    bool is_face_down;
  };

  void note_gone(const WideCardSet& gone) {
    for (const Card card : gone.cards()) {
      spots_.push_back({nullptr, true, false});
      cards_.push_back(card);
    }
    for (Pile& line : position_.table) {
      for (Card& card : line) {
        const auto spot = std::find(cards_.begin(), cards_.end(), card);
        if (spot != cards_.end() && position_.is_gone(card))
          kept_places_.emplace_back(&card, spot - cards_.begin());
      }
    }
  }

  Position& position_;
  std::vector<Spot> spots_;
  Pile cards_;
  /// The empty places that an unknown card keeps, and which card that is.
  std::vector<std::pair<Card*, std::size_t>> kept_places_;
};

/// In pack order, with the copies of a card together.
inline Pile by_face(const WideCardSet& cards) {
  Pile sorted = cards.cards();
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](Card a, Card b) { return a.face() < b.face(); });
  return sorted;
}

}  // namespace cardsmith::patience
