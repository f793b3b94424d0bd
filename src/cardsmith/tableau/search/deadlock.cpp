#include "cardsmith/tableau/search/deadlock.hpp"

namespace cardsmith::tableau {

using namespace patience;

namespace {

class HarmlessGame {
 public:
  HarmlessGame(const Deal& deal, const State& state)
      : game_(deal.game), fitting_(deal.columns.fitting), home_(deal.all_home(state)) {
    for (int i = 0; i < deal.width(); ++i) lay_out(deal.columns, state.columns[i]);
    aside_ = kAllFaces & ~unmoved_ & (game_.from_home ? kAllFaces : ~home_);
    // A draw to the columns, or the reserve, puts a card where it does not fit.
    if (game_.reserve > 0 || deal.columns_awaiting(state) > 0) hosts_ |= aside_;
  }

  bool leaves_more_than(int cards) {
    while (!has_space_ || game_.spaces != Description::Spaces::any) {
      const FaceSet kings =
          has_space_ && game_.spaces == Description::Spaces::kings ? kKingFaces : 0;
      const FaceSet wanted = fitting_.guests(hosts_) | kings;
      const FaceSet placed = aside_ & wanted & ~hosts_;
      FaceSet moving = (send_home() | (loose_ & kings) | with_hosts(loose_ & wanted)) & unmoved_;
      if ((placed | moving) == 0) return (unmoved_ & ~in_order_) != 0 && left() > cards;
      hosts_ |= placed;
      unmoved_ &= ~moving;
      while (moving != 0) uncover(under_[pop_lowest(moving)]);
    }
    return false;
  }

 private:
  /// Under the first card of a column, and over its last.
  static constexpr Face kNothing = kCards;

  /// Once nothing more can move, and some card has not. A whole suit is left if one of its cards
  /// is.
  int left() const {
    if (game_.home == Description::Home::cards) return std::popcount(kAllFaces & ~home_);
    int cards = 0;
    for (int suit = 0; suit < kSuits; ++suit)
      cards += (whole_suit(suit) & unmoved_ & ~in_order_) != 0 ? kRanks : 0;
    return cards;
  }

  void lay_out(const Columns& columns, ColumnId id) {
    unmoved_ |= columns[id].cards;
    Face above = kNothing;
    for (; id != kSpace; id = columns[id].under) {
      const Column& column = columns[id];
      under_[above] = column.top;
      over_[column.top] = above;
      if (column.loose > 1 && game_.move != Description::Moving::card) carried_ |= only(column.top);
      if (game_.home == Description::Home::suits)
        in_order_ |= only(above) & only(column.top) >> kSuits;
      above = column.top;
    }
    under_[above] = kNothing;
    uncover(under_[kNothing]);
  }

  void uncover(Face card) {
    has_space_ = has_space_ || card == kNothing;
    if (card == kNothing) return;
    hosts_ |= only(card);
    for (; !has(loose_, card); card = under_[card]) {
      loose_ |= only(card);
      if (!has(carried_, card)) break;
    }
  }

  /// Gives the cards that have left their places for home. A whole suit leaves only its king's
  /// place.
  FaceSet send_home() {
    if (game_.home == Description::Home::cards) {
      while (const FaceSet next = following(home_) & (hosts_ | aside_) & ~home_) home_ |= next;
      return home_;
    }
    FaceSet suits = 0;
    for (int suit = 0; suit < kSuits; ++suit) {
      if ((whole_suit(suit) & unmoved_ & ~in_order_ & ~kKingFaces) == 0) suits |= whole_suit(suit);
    }
    return suits & kKingFaces;
  }

  /// Leaves out each card whose only hosts still lie in its own group.
  FaceSet with_hosts(FaceSet cards) const {
    if (game_.move != Description::Moving::group) return cards;
    for (FaceSet rest = cards & unmoved_; rest != 0;) {
      const Face card = pop_lowest(rest);
      FaceSet hosts = fitting_.hosts(only(card)) & hosts_;
      for (Face above = over_[card]; has(unmoved_, above); above = over_[above])
        hosts &= ~only(above);
      if (hosts == 0) cards ^= only(card);
    }
    return cards;
  }

  const Description& game_;
  const Fitting& fitting_;
  /// Each card's neighbours, as the table stands now.
  std::array<Face, kCards + 1> under_{};
  std::array<Face, kCards + 1> over_{};
  /// The cards that go along with the one under them. A run that moves card by card needs a cell or
  /// a space, so it carries none here. No face-up card lies under a face-down one.
  FaceSet carried_ = 0;
  /// Where whole suits go home, the cards that may stay on the one under them.
  FaceSet in_order_ = 0;
  /// The cards that can come into play from beside the table.
  FaceSet aside_ = 0;
  /// The cards that have not yet left their places in the columns.
  FaceSet unmoved_ = 0;
  /// The cards that have been the top of a column.
  FaceSet hosts_ = 0;
  /// The cards that can be picked up.
  FaceSet loose_ = 0;
  FaceSet home_;
  bool has_space_ = false;
};

}  // namespace

bool is_deadlocked(const Deal& deal, const State& state, int most_left) {
  const Description& game = deal.game;
  if (!deal.prunings.deadlocks || deal.mixes_twins || game.repeats_cards() || game.cells > 0)
    return false;
  // A space is sorted last, so this saves most of the work.
  if (game.spaces == Description::Spaces::any && state.columns[deal.width() - 1] == kSpace)
    return false;
  return HarmlessGame(deal, state).leaves_more_than(most_left);
}

}  // namespace cardsmith::tableau
