// A depth-first search over pairs, bounded by the open game. Draws are never moves of their own:
// with the same cards left, a player who is earlier in the passes can draw to wherever a later one
// is. So each pair is removed at its first chance, and a set of cards is searched again only if it
// is reached earlier than before.
#include "cardsmith/pyramid/search.hpp"

#include <array>

#include "cardsmith/pyramid/open_game.hpp"

namespace cardsmith::pyramid {
namespace {

using namespace patience;

class PairSearch {
 public:
  PairSearch(const Layout& layout, Budget& budget)
      : layout_(layout), open_game_(layout_, budget), budget_(budget), time_left_(budget) {}

  std::optional<Line> run(Goal goal) {
    const Layout::Cards start = layout_.start();
    floor_ = open_game_.fewest_left(start);
    to_beat_ = goal == Goal::win ? 1 : layout_.cards_left(start) + 1;
    visit({start, start.filled, layout_.redeals(), layout_.talon_place(), 0});
    return best_;
  }

 private:
  struct State {
    Layout::Cards cards;
    /// The same cards, as the open game holds them.
    PlaceSet open;
    int redeals;
    /// The stock's cards before this place are in the waste.
    int talon_place;
    int pairs;
  };

  /// The waste's top card, or the place just before the stock if the waste is empty.
  static int waste_top(const State& state) {
    const PlaceSet before = (state.cards.filled | Layout::kTable) & below(state.talon_place);
    return std::bit_width(before) - 1;
  }

  void visit(const State& state) {
    if (const int left = layout_.cards_left(state.cards); left < to_beat_) {
      to_beat_ = left;
      best_ = {Moves(path_.begin(), path_.begin() + state.pairs), to_beat_};
    }
    if (is_done()) return;
    const Layout::Cards open{state.open, state.cards.free, state.cards.on_table};
    if (open_game_.fewest_left(open) >= to_beat_) return;
    const int top = waste_top(state);
    if (!time_left_.raise(state.cards.filled, (state.redeals + 1) * kCards - top)) return;
    budget_.spend();

    for (PlaceSet free = state.cards.free; free != 0;) {
      const int place = pop_lowest(free);
      pair_off(state, place, free);
    }
    const PlaceSet stock = state.cards.filled & ~Layout::kTable;
    pair_off_stock(state, stock & ~below(top), state.redeals);
    if (state.redeals > 0) pair_off_stock(state, stock & below(top), state.redeals - 1);
  }

  /// Each of these can pair with a free card of the table or, from the waste, with the talon's top.
  void pair_off_stock(State state, PlaceSet places, int redeals) {
    state.redeals = redeals;
    while (places != 0) {
      const int place = pop_lowest(places);
      state.talon_place = place;
      pair_off(state, place, state.cards.free | lowest(state.cards.filled & ~below(place + 1)));
    }
  }

  void pair_off(const State& state, int place, PlaceSet others) {
    for (others &= layout_.partners(place); others != 0 && !is_done();) {
      const int other = pop_lowest(others);
      path_[state.pairs] = Move::pair(layout_.card(place), layout_.card(other));
      State next = state;
      for (const int each : {place, other}) OpenGame::remove(layout_, next.cards, next.open, each);
      ++next.pairs;
      visit(next);
    }
  }

  bool is_done() const { return to_beat_ <= floor_; }

  const Layout& layout_;
  OpenGame open_game_;
  Budget& budget_;
  /// For each set of cards, the most of the passes that has been left with it.
  PositionTable time_left_;
  /// No line leaves fewer.
  int floor_ = 0;
  int to_beat_ = 0;
  std::array<Move, kCards / 2> path_{};
  std::optional<Line> best_;
};

}  // namespace

std::optional<Line> best_pairs(const Layout& layout, Goal goal, Budget& budget) {
  return PairSearch(layout, budget).run(goal);
}

}  // namespace cardsmith::pyramid
