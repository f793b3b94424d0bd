// Klondike as its searches see it: sets of cards, with no columns.
//
// Any part of a run may move. So if two twins are on the table and one of them is free, a run can
// cross between them at will, and it never matters which of them a card lies on. All that matters
// is whether a pair of twins has more cards on the table than are lying on them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cardsmith/klondike/talon.hpp"
#include "cardsmith/tableau/suits.hpp"

namespace cardsmith::klondike {

/// A card goes home, or to the table. It comes from wherever it is.
struct Step {
  Card card;
  bool goes_home;
};

using Steps = std::vector<Step>;

/// The cards that can go each way.
struct Options {
  CardSet home;
  CardSet table;
};

struct State {
  CardSet home;
  CardSet in_talon;  ///< The waste too.
  /// In a composed position, also the face-up cards under a card that does not fit on them. They
  /// are of no use until it leaves.
  CardSet face_down;
  /// The first face-up card of each column, unless it is a king with nothing under it. All other
  /// face-up cards are loose: they lie on a parent, or are such a king.
  CardSet heads;
  Talon talon;
  std::uint8_t spaces = 0;

  bool is_won() const { return home == CardSet::pack(); }
  CardSet face_up() const { return CardSet::pack() - home - in_talon - face_down; }

  /// The pairs of twins of which one is face up with nothing on it.
  CardSet open() const {
    using namespace tableau;
    const CardSet loose = face_up() - heads;
    return (either_twin(face_up()) - parents(loose)) |
           (both_twins(face_up()) - parents(both_twins(loose)));
  }

  /// The cards that would fit somewhere on the table.
  CardSet room() const {
    return tableau::children(open()) | (spaces > 0 ? tableau::kKings : CardSet());
  }

  /// Every legal step, given the talon's cards that are within reach.
  Options options(CardSet in_reach) const {
    using namespace tableau;
    return {due(home) & ((open() & face_up()) | in_reach),
            room() & (heads | in_reach | tops_of(home))};
  }

  /// The cards that need never go to the table.
  CardSet needless() const { return tableau::spare(home) & (home | tableau::due(home)); }

  /// All of the state but the talon's mark, in 56 bits. In each suit, the cards that are not yet
  /// loose are higher than the top card at home; four more bits say which suits have such a top.
  std::uint64_t key() const {
    const std::uint64_t aces = (home & tableau::kAces).bits();
    const std::uint64_t begun = (aces | aces >> 12 | aces >> 24 | aces >> 36) & 0xF;
    return begun << kCards | (in_talon | face_down | heads | tableau::tops_of(home)).bits();
  }
};

/// What stays the same throughout a search.
class Deal {
 public:
  Deal(const patience::Position& position, int draw);

  /// The same deal, later in the game.
  Deal from(const State& state) const {
    Deal later = *this;
    later.start_ = state;
    return later;
  }

  const State& start() const { return start_; }
  int draw() const { return draw_; }
  /// The cards that have nothing under them at the start.
  CardSet floor() const { return floor_; }
  /// Those that start above a face-down card that must go home before them.
  CardSet blockers() const { return blockers_; }
  /// How many face-down cards it starts above.
  int depth(Card card) const { return depth_[card.index()]; }

  /// It leaves `state.talon` to the caller, who may not care about its order.
  void play(State& state, Step step) const {
    const bool is_king = tableau::kKings.contains(step.card);
    if (state.heads.contains(step.card)) {
      const CardSet under = under_[step.card.index()];
      state.face_down -= under;
      state.heads = (state.heads | (under & all_heads_)) - step.card;
      if (under.empty()) ++state.spaces;
    } else if (is_king && state.face_up().contains(step.card)) {
      ++state.spaces;
    }
    if (is_king && !step.goes_home) --state.spaces;
    state.in_talon -= step.card;
    state.home = step.goes_home ? state.home | step.card : state.home - step.card;
  }

 private:
  State start_;
  int draw_;
  CardSet floor_;
  CardSet blockers_;
  /// The cards that become heads when they are uncovered.
  CardSet all_heads_;
  /// For each head, what it uncovers: a face-down card, or a run.
  std::array<CardSet, kCards> under_;
  std::array<int, kCards> depth_{};
};

}  // namespace cardsmith::klondike
