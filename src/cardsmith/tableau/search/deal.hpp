// What stays the same throughout a general search, and what a step does.
#pragma once

#include <vector>

#include "cardsmith/patience/position.hpp"
#include "cardsmith/tableau/search/state.hpp"
#include "cardsmith/tableau/search/tactics.hpp"

namespace cardsmith::tableau {

class Deal {
 public:
  enum class Kind : std::uint8_t {
    real,
    mixed_twins,  ///< The easier game of twins.hpp.
    hidden,       ///< As a player sees it: see `Columns`, and `knows_talon`.
  };

  Deal(const patience::Shape& shape, const patience::Position& position, const Tactics& tactics,
       patience::Budget& budget, Kind kind = Kind::real);
  Deal(const Deal&) = delete;
  Deal& operator=(const Deal&) = delete;

  /// Its columns are not yet sorted.
  const State& start() const { return start_; }
  /// A state with a bit set in every word that this game uses.
  State used_words() const;

  int width() const { return width_; }
  Card stock_card(int at) const { return stock_[at]; }
  Face stock_face(int at) const { return faces_[at]; }
  FaceSet stock_faces(Row cards) const {
    FaceSet faces = 0;
    while (!cards.empty()) faces |= patience::only(faces_[cards.pop_first()]);
    return faces;
  }
  /// The talon with the waste.
  Row talon(const State& state) const { return state.stock & talon_; }
  Row reserve(const State& state) const { return state.stock & reserve_; }
  int whole_talon() const { return whole_talon_; }
  /// How many cards this pass has still to turn. With any number of passes it is always 0.
  int to_draw(const State& state) const {
    return has_any_passes_ ? 0 : (talon(state) & Row::between(state.drawn, whole_talon_)).size();
  }
  bool has_any_passes() const { return has_any_passes_; }
  /// The homes of a suit are those from `first_home(suit)`, and before the next suit's.
  int first_home(int suit) const { return first_home_[suit]; }
  /// The height of the suit's lowest card that has a copy not at home.
  int all_home_below(const State& state, int suit) const {
    return first_home_[suit] < first_home_[suit + 1] ? state.homes[first_home_[suit + 1] - 1]
                                                     : kRanks;
  }
  /// The cards with no copy left to go home.
  FaceSet all_home(const State& state) const {
    FaceSet cards = 0;
    for (int suit = 0; suit < kSuits; ++suit)
      cards |= whole_suit(suit) & lower_than(all_home_below(state, suit));
    return cards;
  }
  /// The cards that some home takes singly.
  FaceSet next_for_homes(const State& state) const;
  FaceSet with_mixed_twins(FaceSet cards) const {
    return mixes_twins ? columns.fitting.twins(cards) : cards;
  }
  /// Whether a card that leaves the reserve for a column is only lent.
  bool lends(const State& state) const {
    return game.open_reserve > 0 && prunings.short_loans &&
           game.home == patience::Description::Home::cards && columns_awaiting(state) == 0;
  }
  /// How many of the first columns are still to be dealt a card.
  int columns_awaiting(const State& state) const {
    return game.talon == patience::Description::Talon::waste
               ? 0
               : std::min(width_, talon(state).size());
  }

  ColumnId column_of(const patience::Position& position, int index);
  /// Requires a legal step. Each column stays where it is.
  void make(State& state, Step step);
  /// Makes one draw or redeal. With any number of passes, it goes through the whole talon.
  void draw(State& state);
  /// The order of columns means nothing, except for those that are still to be dealt a card.
  void sort_columns(State& state) const;

  bool has_stages() const { return whole_talon_ > 0 && !has_any_passes_; }
  /// It rises with each card drawn and with each redeal, unless those can be had again.
  int stage(const State& state) const;

  const patience::Description& game;
  const Prunings prunings;
  const Weights weights;
  /// Whether this is the easier game of twins.hpp.
  const bool mixes_twins;
  Columns columns;
  /// If not, only the top of the waste is in reach.
  bool knows_talon = true;

 private:
  void put_down(State& state, Step step);
  void pick_up(State& state, Step step);
  int home_for(const State& state, Face card) const;
  void sort_cells(State& state) const;
  void mix_twins(State& state);
  void set_drawn(State& state, int end) const;

  int width_;
  patience::Pile stock_;
  std::vector<Face> faces_;
  int whole_talon_ = 0;
  Row talon_;
  Row reserve_;
  bool has_any_passes_ = false;
  std::array<int, kSuits + 1> first_home_{};
  State start_{};
};

}  // namespace cardsmith::tableau
