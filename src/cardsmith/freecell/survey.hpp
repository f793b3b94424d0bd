// The moves from a FreeCell position, each with the cost of where it leads.
#pragma once

#include <algorithm>

#include "cardsmith/freecell/cost.hpp"
#include "cardsmith/freecell/deal.hpp"
#include "cardsmith/patience/search/bits.hpp"
#include "cardsmith/tableau/rules.hpp"

namespace cardsmith::freecell {

/// It goes through the moves kind by kind, as sets of cards, so that few branches can be guessed
/// wrong.
class Survey {
 public:
  Survey(const Deal& deal, const Layout& layout)
      : layout_(layout),
        tops_(layout.free - layout.cells),
        empty_cells_(deal.cells - layout.cells.size()) {
    for (const Card card : layout.cells) cards_cost_ += cost::in_cell(index(card.rank()));
    for (const Column column : deal.columns_of(layout)) {
      if (column.empty()) continue;
      const Beneath& under = deal.beneath[column.base()];
      Run& run = runs_[filled_++];
      run.cards = column.run();
      run.under = &under;
      run.low = column.low();
      run.high = column.high();
      cards_cost_ += under.cost + cost::run(run.high, run.low, under.lowest_rank);
      misfits_ |= column.misfit();
      lowest_under_[column.top().first().index()] = static_cast<std::uint8_t>(under.lowest_rank);
    }
    spaces_ = deal.width - filled_;
    due_ = tableau::due(layout.home);
    fitting_ = tableau::children(tops_);
    awaited_ = tableau::parents(misfits_ | layout.cells);
  }

  int estimate() const { return cards_cost_ + cost::crowding(empty_cells_, spaces_); }

  /// It changes when a move gets somewhere, and not when cards only go to and fro.
  std::uint64_t stage() const {
    return patience::scattered(patience::scattered(misfits_.bits()) ^ layout_.home.bits());
  }

  /// Calls `visit(move, estimate)` for each legal move, except that a whole column never goes to a
  /// space, nor a card from cell to cell.
  void for_each_move(const auto& visit) const {
    if (empty_cells_ > 0) offer_cell(visit);
    if (spaces_ > 0) offer_space(visit);
    offer_columns(visit);
    for (const Card card : layout_.free& due_) {
      const Lifted lifted = lift(card);
      visit(Move::home(card), lifted.rest + cost::crowding(lifted.cells, lifted.spaces));
    }
  }

 private:
  using Move = patience::Move;

  struct Run {
    CardSet cards;
    const Beneath* under;
    int low;
    int high;
  };

  /// A card and all that lies on it, in the air.
  struct Lifted {
    CardSet cards;
    Card card;
    int high;
    int low;
    /// What the other cards cost, and the room that they leave.
    int rest;
    int cells;
    int spaces;
  };

  static int if_any(CardSet cards, int amount) { return patience::one_if(!cards.empty()) * amount; }

  std::span<const Run> runs() const { return std::span(runs_).first(filled_); }

  void offer_cell(const auto& visit) const {
    for (const Run& run : runs()) {
      const Lifted lifted = lift(run, run.low);
      visit(Move::to_cell(lifted.card),
            lifted.rest + cost::in_cell(run.low) + cost::crowding(empty_cells_ - 1, lifted.spaces) +
                if_any(run.cards - lifted.cards, cost::kFromParentToCell));
    }
  }

  void offer_space(const auto& visit) const {
    const auto offer = [&](const Lifted& lifted) {
      visit(Move::to_space(lifted.card),
            lifted.rest + cost::crowding(lifted.cells, spaces_ - 1) + idleness(lifted.card) -
                if_any(lifted.cards & layout_.free & awaited_, cost::kMakesRoomForWaitingCard));
    };
    for (const Card card : layout_.cells) offer(lift(card));
    const int longest = tableau::longest_run(empty_cells_, spaces_ - 1);
    for (const Run& run : runs()) {
      const int end =
          std::min(run.low + longest, run.high + patience::one_if(!run.under->top.empty()));
      for (int high = run.low; high < end; ++high) offer(lift(run, high));
    }
  }

  void offer_columns(const auto& visit) const {
    const int longest = tableau::longest_run(empty_cells_, spaces_);
    CardSet movable = layout_.cells;
    for (const Run& run : runs())
      movable |= run.cards & tableau::ranks_below(std::min(run.low + longest, kRanks));
    for (const Card card : movable& fitting_) {
      const Lifted lifted = lift(card);
      const int rest = lifted.rest + cost::crowding(lifted.cells, lifted.spaces) + idleness(card);
      for (const Card target : tableau::parents(card) & tops_) {
        visit(Move::onto(card, target),
              rest + cost::run(lifted.high, lifted.low, lowest_under_[target.index()]));
      }
    }
  }

  int idleness(Card card) const {
    return if_any(CardSet(card) - misfits_ - layout_.cells, cost::kMovesNoWaitingCard);
  }

  Lifted lift(Card card) const {
    const int rank = index(card.rank());
    if (layout_.cells.contains(card))
      return {card, card, rank, rank, cards_cost_ - cost::in_cell(rank), empty_cells_ + 1, spaces_};
    int found = 0;
    for (int i = 1; i < filled_; ++i) found += if_any(runs_[i].cards & card, i);
    return lift(runs_[found], rank);
  }

  Lifted lift(const Run& run, int high) const {
    const CardSet rank = tableau::all_of(Rank(high));
    const CardSet card = run.cards & rank;
    const CardSet uncovered = high == run.high ? run.under->top : run.cards & tableau::raised(rank);
    const int saved = cost::run(high, run.low, run.under->lowest_rank) +
                      if_any(card & misfits_, cost::kMisfit) +
                      if_any(uncovered & due_, cost::kUncoversDueCard) +
                      if_any(uncovered & fitting_, cost::kUncoversCardThatFits) +
                      if_any(uncovered & awaited_, cost::kMakesRoomForWaitingCard) +
                      if_any(run.under->cards & due_, cost::kDigsForDueCard);
    return {.cards = run.cards & tableau::ranks_below(high + 1),
            .card = card.first(),
            .high = high,
            .low = run.low,
            .rest = cards_cost_ - saved,
            .cells = empty_cells_,
            .spaces = spaces_ + patience::one_if(uncovered.empty())};
  }

  const Layout& layout_;
  CardSet tops_;
  CardSet misfits_;
  CardSet due_;
  /// The cards that could go on a column, and those on which a waiting card could go.
  CardSet fitting_;
  CardSet awaited_;
  int empty_cells_;
  int spaces_;
  int filled_ = 0;
  int cards_cost_ = 0;
  std::array<Run, kMostColumns> runs_;
  /// For the last card of each column.
  std::array<std::uint8_t, kCards> lowest_under_;
};

}  // namespace cardsmith::freecell
