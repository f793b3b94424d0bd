// What stays the same throughout a general search, and what a step does.
#pragma once

#include <vector>

#include "cardsmith/patience/position.hpp"
#include "cardsmith/tableau/search/prunings.hpp"
#include "cardsmith/tableau/search/state.hpp"

namespace cardsmith::tableau {

class Deal {
 public:
  Deal(const patience::Shape& shape, const patience::Position& position, Prunings chosen,
       patience::Budget& budget);
  Deal(const Deal&) = delete;
  Deal& operator=(const Deal&) = delete;

  /// Its columns are not yet sorted.
  const State& start() const { return start_; }
  /// A state with a bit set in every word that this game uses.
  State used_words() const;

  int width() const { return width_; }
  Card stock_card(int at) const { return stock_[at]; }
  Face stock_face(int at) const { return faces_[at]; }
  /// The talon with the waste.
  Row talon(const State& state) const { return state.stock & talon_; }
  Row reserve(const State& state) const { return state.stock & reserve_; }
  bool has_any_passes() const { return has_any_passes_; }
  /// The homes of a suit are those from `first_home(suit)`, and before the next suit's.
  int first_home(int suit) const { return first_home_[suit]; }
  /// How many of the first columns are still to be dealt a card.
  int columns_awaiting(const State& state) const {
    return game.talon == patience::Description::Talon::waste
               ? 0
               : std::min(width_, talon(state).size());
  }
  /// The first home that takes this card, or -1.
  int home_for(const State& state, Face card) const {
    for (int home = first_home_[suit_of(card)]; home < first_home_[suit_of(card) + 1]; ++home) {
      if (state.homes[home] == height_of(card)) return home;
    }
    return -1;
  }

  ColumnId column_of(const patience::Position& position, int index);
  /// Requires a legal step. Each column stays where it is.
  void make(State& state, Step step);
  /// The order of columns means nothing, except for those that are still to be dealt a card.
  void sort_columns(State& state) const;

  /// It rises with each card drawn and with each redeal, unless those can be had again.
  int stage(const State& state) const;
  /// The sum of the weights of all its cards.
  int cost(const State& state) const;

  const patience::Description& game;
  const Prunings prunings;
  const Weights weights;
  Columns columns;

 private:
  void put_down(State& state, Step step);
  void pick_up(State& state, Step step);
  void set_drawn(State& state, int end) const;

  int width_;
  patience::Pile stock_;
  std::vector<Face> faces_;
  Row talon_;
  Row reserve_;
  bool has_any_passes_ = false;
  std::array<int, kSuits + 1> first_home_{};
  State start_{};
};

}  // namespace cardsmith::tableau
