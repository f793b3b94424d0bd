// A deal of Golf or its kin, as its player sees it. `patience::FairTable` says what each part does.
#pragma once

#include <array>
#include <bit>

#include "cardsmith/golf/rules.hpp"
#include "cardsmith/patience/player/planner.hpp"

namespace cardsmith::golf {

class SeenTable {
  using PlaceSet = patience::PlaceSet;
  /// Bit n is the rank with index n.
  using RankSet = std::uint64_t;

  enum class Trait : std::uint8_t {
    card,  ///< By its row, up to the fifth.
    draw = 5,
    free_card,
    free_rank,
    hit,        ///< The chance, in sixteenths, that a new card lets a free one go.
    linked,     ///< For each free rank that goes on another.
    can_go,     ///< If a free card can go now.
    can_go_on,  ///< For each rank of those that another could follow.
    turning,    ///< For each card that is about to turn up, and the next for its chance to go.
    turning_hit,
    last_cover,  ///< For each card that only one covers.
    scarce,  ///< For each card, by how many more cards it could go on than there are of its rank.
    count = scarce + 8,
  };

  using Tariff = patience::Tariff<Trait>;

 public:
  struct Game {
    Game(const patience::Shape& of, Variant variant) : shape(of) {
      for (int place = 0; place < std::ssize(shape.places); ++place) {
        for (PlaceSet covers = shape.places[place].covered_by; covers != 0;)
          beneath[patience::pop_lowest(covers)] |= patience::only(place);
      }
      for (int top = 0; top < kRanks; ++top) {
        for (int rank = 0; rank < kRanks; ++rank) {
          if (!goes_on(Rank(rank), Rank(top), variant)) continue;
          guests[top] |= patience::only(rank);
          hosts[rank] |= patience::only(top);
        }
      }
      guests[kRanks] = patience::below(kRanks);
    }

    const patience::Shape& shape;
    std::array<PlaceSet, kCards> beneath{};
    /// The ranks that go on each, or on an empty foundation; and those that each goes on.
    std::array<RankSet, kRanks + 1> guests{};
    std::array<RankSet, kRanks> hosts{};
  };

  struct State {
    PlaceSet filled;
    /// The free cards that have been seen, and those that are about to be.
    PlaceSet free;
    PlaceSet turning;
    /// The cost of its cards, which a step changes only a little.
    int cards_cost;
    std::array<std::uint8_t, kRanks> seen_on_table;
    std::uint8_t top;
    bool draws;
  };

  /// The place of the card that is taken, or a draw.
  using Step = int;
  static constexpr Step kDraw = -1;

  SeenTable(const Game& game, const std::vector<int>& weights, const patience::Position& position,
            bool /*knows_talon*/)
      : game_(game), places_(game.shape.places), weights_(weights), talon_(position.talon) {
    start_.top = position.top ? index(position.top->rank()) : kRanks;
    start_.filled = filled_places(game.shape, position);
    for (PlaceSet filled = start_.filled; filled != 0;) {
      const int place = patience::pop_lowest(filled);
      ranks_[place] = index(position.at(places_[place]).rank());
      const bool is_free = (places_[place].covered_by & start_.filled) == 0;
      start_.free |= is_free ? patience::only(place) : 0;
      const bool is_seen = is_free || !game.shape.hides_covered_cards;
      ++(is_seen ? start_.seen_on_table : unseen_)[ranks_[place]];
      all_unseen_ += is_seen ? 0 : 1;
    }
    for (const Card card : talon_) ++unseen_[index(card.rank())];
    all_unseen_ += static_cast<int>(talon_.size());
  }

  State start() const { return start_; }

  void list_steps(const State& state, std::vector<Step>& steps) const {
    steps.clear();
    for (PlaceSet free = state.free; free != 0;) {
      const int place = patience::pop_lowest(free);
      if (can_go(state, place)) steps.push_back(place);
    }
    if (drawn_ < talon_.size()) steps.push_back(kDraw);
  }

  State after(State state, Step place) const {
    state.draws = place == kDraw;
    if (state.draws) return state;
    const Tariff tariff{weights_};
    state.filled -= patience::only(place);
    state.free -= patience::only(place);
    state.top = ranks_[place];
    --state.seen_on_table[state.top];
    const int row = game_.shape.in_rows ? places_[place].line : places_[place].index;
    state.cards_cost -= tariff.price(Trait::card, std::min(row, 4));
    for (PlaceSet beneath = game_.beneath[place]; beneath != 0;) {
      const int under = patience::pop_lowest(beneath);
      const PlaceSet covers = places_[under].covered_by & state.filled;
      if (covers == 0)
        (game_.shape.hides_covered_cards ? state.turning : state.free) |= patience::only(under);
      if (covers == patience::lowest(covers))
        state.cards_cost += (covers == 0 ? -1 : 1) * tariff.price(Trait::last_cover);
    }
    return state;
  }

  static bool awaits(const State& state) { return state.draws || state.turning != 0; }

  void turn_up(State& state) {
    const auto see = [&](int rank) {
      --unseen_[rank];
      --all_unseen_;
      return rank;
    };
    if (std::exchange(state.draws, false)) state.top = see(index(talon_[drawn_++].rank()));
    state.free |= state.turning;
    while (state.turning != 0)
      ++state.seen_on_table[see(ranks_[patience::pop_lowest(state.turning)])];
  }

  static std::uint64_t key(const State& state) {
    return state.filled << 4 | (state.draws ? kRanks + 1 : state.top);
  }

  static int step_cost() { return 0; }

  bool can_go(const State& state, int place) const {
    return (game_.guests[state.top] & patience::only(ranks_[place])) != 0;
  }

  int score(const State& state) const {
    Tariff tariff{weights_, state.cards_cost};
    RankSet free = 0;
    RankSet hosts = 0;
    for (PlaceSet places = state.free; places != 0; tariff.add(Trait::free_card, 1)) {
      const int rank = ranks_[patience::pop_lowest(places)];
      tariff.add(Trait::free_rank, (free & patience::only(rank)) == 0);
      free |= patience::only(rank);
      hosts |= game_.hosts[rank];
    }
    tariff.add(Trait::hit, sixteenths(hosts));
    for (RankSet linked = free & hosts; linked != 0; linked &= linked - 1)
      tariff.add(Trait::linked, 1);
    tariff.add(Trait::draw, state.draws);
    RankSet next = state.draws ? 0 : game_.guests[state.top] & free;
    tariff.add(Trait::can_go, next != 0);
    while (next != 0)
      tariff.add(Trait::can_go_on, (game_.guests[patience::pop_lowest(next)] & free) != 0);
    for (PlaceSet turning = state.turning; turning != 0; turning &= turning - 1) {
      tariff.add(Trait::turning, 1);
      tariff.add(Trait::turning_hit, sixteenths(game_.guests[state.top]));
    }
    add_scarcity(tariff, state, game_.shape.hides_covered_cards ? free : patience::below(kRanks));
    return tariff.total;
  }

  static bool is_won(const State& state) { return state.filled == 0; }
  static int left(const State& state) { return std::popcount(state.filled); }

  patience::Moves spelt_out(const patience::Position& position,
                            const std::vector<Step>& steps) const {
    patience::Moves moves;
    for (const Step step : steps)
      moves.push_back(step == kDraw ? patience::Move::draw()
                                    : patience::Move::take(position.at(places_[step])));
    return moves;
  }

 private:
  /// The chance that the next card has one of these ranks.
  int sixteenths(RankSet ranks) const {
    int cards = 0;
    while (ranks != 0) cards += unseen_[patience::pop_lowest(ranks)];
    return 16 * cards / std::max(all_unseen_, 1);
  }

  void add_scarcity(Tariff& tariff, const State& state, RankSet ranks) const {
    while (ranks != 0) {
      const int rank = patience::pop_lowest(ranks);
      int spare = -state.seen_on_table[rank];
      for (RankSet hosts = game_.hosts[rank]; hosts != 0;) {
        const int host = patience::pop_lowest(hosts);
        spare += state.seen_on_table[host] + unseen_[host];
      }
      tariff.total +=
          state.seen_on_table[rank] * tariff.price(Trait::scarce, std::clamp(spare + 1, 0, 7));
    }
  }

  const Game& game_;
  const std::vector<patience::Place>& places_;
  const std::vector<int>& weights_;
  const patience::Pile& talon_;
  std::size_t drawn_ = 0;
  std::array<std::uint8_t, kCards> ranks_{};
  std::array<std::uint8_t, kRanks> unseen_{};
  int all_unseen_ = 0;
  State start_{};
};

}  // namespace cardsmith::golf
