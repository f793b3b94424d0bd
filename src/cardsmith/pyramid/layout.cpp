#include "cardsmith/pyramid/layout.hpp"

#include "cardsmith/patience/talon.hpp"

namespace cardsmith::pyramid {

using namespace patience;

Layout::Layout(const Shape& shape, const Position& position, Clear clear)
    : clear_(clear), redeals_(redeals_left(position, shape.description.passes)) {
  int places = 0;
  for (const Place& place : shape.places) {
    covered_by_[places] = place.covered_by;
    for (PlaceSet covers = place.covered_by; covers != 0;)
      beneath_[pop_lowest(covers)] |= only(places);
    cards_[places++] = position.at(place);
  }
  for (const Pile* const pile : {&position.waste, &position.talon}) {
    talon_place_ = places;
    for (const Card card : *pile) {
      cards_[places++] = card;
      if (card.rank() == Rank::king && pile == &position.waste && redeals_ == 0)
        above_kings_.push_back(~below(places));
    }
  }
  for (PlaceSet& above : above_kings_) above &= below(talon_place_);

  std::array<PlaceSet, kRanks> of_rank{};
  for (int place = 0; place < places; ++place) of_rank[index(cards_[place].rank())] |= only(place);
  kings_ = of_rank[index(Rank::king)];
  for (int place = 0; place < places; ++place) {
    const int rank = index(cards_[place].rank());
    alike_[place] = of_rank[rank];
    if (rank != index(Rank::king)) partners_[place] = of_rank[index(Rank::queen) - rank];
  }

  const PlaceSet table = filled_places(shape, position);
  start_ = {table | (below(places) & ~kTable & ~kings_), 0, std::popcount(table)};
  for (int place = 0; place < kTablePlaces; ++place) {
    if ((covered_by_[place] & table) == 0) start_.free |= table & only(place);
  }
  for (PlaceSet kings = start_.free & kings_; kings != 0;)
    start_ = without(start_, pop_lowest(kings));
}

int Layout::unpaired(PlaceSet places) const {
  int count = 0;
  while (places != 0) {
    const int place = std::countr_zero(places);
    count +=
        std::abs(std::popcount(places & alike_[place]) - std::popcount(places & partners_[place]));
    places &= ~(alike_[place] | partners_[place]);
  }
  return count;
}

}  // namespace cardsmith::pyramid
