// One search plays four games, each easier than the last. Each can copy any win of the one before,
// so a position that is lost in an easier game is lost. Easier games have far fewer positions, and
// most losses are proved there.
#include "cardsmith/klondike/search.hpp"

#include <algorithm>

#include "cardsmith/klondike/stride.hpp"
#include "cardsmith/patience/search/position_table.hpp"
#include "cardsmith/patience/search/trail.hpp"

namespace cardsmith::klondike {
namespace {

using namespace tableau;
using patience::Budget;
using patience::Mark;
using patience::Trail;

/// How a game treats the cards of the talon.
struct Access {
  /// The first so many, which are drawn by threes. The others are free: always within reach.
  CardSet in_order;
  /// Free cards that may go back to the talon when nothing lies on them.
  CardSet on_loan;
};

struct Task {
  const Deal& deal;
  Budget& budget;
  int most_left;
  std::uint64_t ask_after;
};

/// Depth first over the strides that make progress, of which a line has at most 52: a head moves,
/// or a card that is not on loan leaves the talon. Between two of those it goes breadth first, so
/// that cards do not wander to and from home.
class Search {
 public:
  Search(Task task, Access access, Search* easier)
      : deal_(task.deal), budget_(task.budget), task_(task), access_(access), easier_(easier) {}

  std::optional<Steps> find_win() {
    if (!wins(deal_.start())) return std::nullopt;
    Steps steps;
    const auto note = [&](Step step) { steps.push_back(step); };
    State state = deal_.start();
    settle(state, note);
    for (const Stride stride : trail_.steps_of(trail_.newest())) make(state, stride, note);
    send_home(state, home_with(state.home, free_in(state)) - state.home, note);
    return steps;
  }

  /// False is always a proof. True is one only on the first call: later it may mean that the
  /// position has the key of one on a plateau that was won. Progress is never undone, so a plateau
  /// that fails has met no position of an unfinished one. A win marks all the unfinished ones, and
  /// so every other position that was met is lost.
  bool wins(State state) {
    trail_.forget_after(0);
    state.talon.keep_first((state.in_talon & access_.in_order).size());
    settle(state, [](Step) {});
    if (is_enough(state)) return true;
    return is_new(state) ? explore({state, 0}) : is_near_win(state);
  }

 private:
  static constexpr int kMet = 1;
  static constexpr int kNearWin = UINT8_MAX;

  struct Node {
    State state;
    Mark line;
  };

  /// The positions that follow from one without progress.
  struct Plateau {
    const State& first;
    std::uint64_t ask_at;
    bool is_lost = false;
  };

  bool explore(const Node& first) {
    const std::size_t begin = waiting_.size();
    const Mark trail_end = trail_.newest();
    Plateau plateau{first.state,
                    easier_ != nullptr ? budget_.spent() + task_.ask_after : UINT64_MAX};
    bool won = try_strides(first, plateau);
    for (std::size_t i = begin; i < waiting_.size() && !won && !plateau.is_lost; ++i)
      won = try_strides(Node(waiting_[i]), plateau);
    for (; waiting_.size() > begin; waiting_.pop_back()) {
      if (won) seen_.raise(waiting_.back().state.key(), kNearWin);
    }
    if (won) seen_.raise(first.state.key(), kNearWin);
    if (!won) trail_.forget_after(trail_end);
    return won;
  }

  /// Those that turn up a card come first, from the longest column.
  bool try_strides(const Node& node, Plateau& plateau) {
    const State& state = node.state;
    const Strides strides(state, free_in(state));
    const Options candidates = strides.candidates();
    const auto any_wins = [&](CardSet cards, bool goes_home) {
      cards &= goes_home ? candidates.home : candidates.table;
      return std::any_of(cards.begin(), CardSet::end(), [&](Card card) {
        return strides.any({card, goes_home},
                           [&](Stride stride) { return try_stride(node, stride, plateau); });
      });
    };
    for (CardSet heads = (state.heads - deal_.floor()) & (candidates.home | candidates.table);
         !heads.empty();) {
      Card deepest = heads.first();
      for (const Card head : heads)
        deepest = deal_.depth(head) > deal_.depth(deepest) ? head : deepest;
      if (any_wins(deepest, false) || any_wins(deepest, true)) return true;
      heads -= deepest;
    }
    const CardSet last_in_column = state.heads & deal_.floor();
    return any_wins(state.in_talon, true) || any_wins(state.in_talon, false) ||
           any_wins(last_in_column, false) || any_wins(last_in_column, true) ||
           any_wins(state.face_up() - state.heads, true);
  }

  bool try_stride(const Node& node, Stride stride, Plateau& plateau) {
    if (budget_.spent() >= plateau.ask_at) {
      plateau.ask_at = UINT64_MAX;
      plateau.is_lost = !easier_->wins(plateau.first);
    }
    if (plateau.is_lost) return false;
    budget_.spend();
    Node next = node;
    State& state = next.state;
    make(state, stride, [](Step) {});
    const bool is_won = is_enough(state);
    if (!is_won && !is_new(state)) return is_near_win(state);
    next.line = trail_.extend(node.line, stride);
    if (is_won) return true;
    if (state.heads != plateau.first.heads ||
        state.in_talon - access_.on_loan != plateau.first.in_talon - access_.on_loan)
      return explore(next);
    waiting_.push_back(next);
    return false;
  }

  void make(State& state, Stride stride, const auto& note) const {
    for (CardSet rest = stride.brought; !rest.empty();) {
      const Card card = (rest & state.options(free_in(state)).table).first();
      play(state, {card, false}, note);
      rest -= card;
    }
    const auto [card, goes_home] = stride.step;
    if (goes_home) send_home(state, below_in_suit(card) - state.home, note);
    play(state, stride.step, note);
    settle(state, note);
  }

  /// Makes the steps that can do no harm. Taking a card that is drawn changes what else is within
  /// reach, so that is never forced. A card on loan can be borrowed again whenever the line that is
  /// being copied needs it, because that line has room for it.
  void settle(State& state, const auto& note) const {
    while (true) {
      const CardSet uncovered = state.open() & state.face_up();
      const CardSet ready = state.needless() & (uncovered | free_in(state));
      const CardSet idle = uncovered & access_.on_loan;
      if (!ready.empty()) {
        play(state, {ready.first(), true}, note);
      } else if (!idle.empty()) {
        state.in_talon |= idle.first();
        if (kKings.contains(idle.first())) ++state.spaces;
      } else {
        return;
      }
    }
  }

  void send_home(State& state, CardSet cards, const auto& note) const {
    for (const Card card : cards) play(state, {card, true}, note);
  }

  void play(State& state, Step step, const auto& note) const {
    if ((state.in_talon & access_.in_order).contains(step.card)) state.talon.take(step.card, 3);
    deal_.play(state, step);
    note(step);
  }

  CardSet free_in(const State& state) const { return state.in_talon - access_.in_order; }

  bool is_enough(const State& state) const {
    const CardSet left = CardSet::pack() - home_with(state.home, free_in(state));
    return left.empty() || (task_.most_left > 0 && left.size() <= task_.most_left);
  }

  /// A mark reaches all that it would three cards later, and all that a redeal reaches. So for
  /// each key it is enough to know the earliest marks met that are 1, and 2, past a multiple of 3.
  /// The table holds a digit for each: how many draws it is ahead of the last mark, or 0 for none.
  bool is_new(const State& state) {
    const int drawn = state.talon.drawn() == state.talon.size() ? 0 : state.talon.drawn();
    if (drawn % 3 == 0) return seen_.raise(state.key(), kMet);
    constexpr int kLeads = 9;
    const int met = std::max(seen_.at(state.key()) - kMet, 0);
    std::array leads{0, met % kLeads, met / kLeads};
    leads[drawn % 3] = std::max(leads[drawn % 3], kLeads - 1 - drawn / 3);
    return met + kMet != kNearWin && seen_.raise(state.key(), kMet + leads[1] + kLeads * leads[2]);
  }

  bool is_near_win(const State& state) const { return seen_.at(state.key()) == kNearWin; }

  const Deal& deal_;
  Budget& budget_;
  Task task_;
  Access access_;
  Search* easier_;
  patience::PositionTable seen_{budget_};
  patience::BudgetedVector<Node> waiting_{budget_};
  Trail<Stride> trail_{budget_};
};

}  // namespace

std::optional<Steps> find_win(const Deal& deal, Budget& budget, int most_left,
                              std::uint64_t ask_after) {
  const Task task{deal, budget, most_left, ask_after};
  const State& start = deal.start();
  Search on_loan(task, {{}, start.in_talon}, nullptr);
  // With free redeals, the order of a talon drawn singly does not matter.
  Search draw_one(task, {}, &on_loan);
  if (deal.draw() == 1) return draw_one.find_win();
  // Each card taken brings later ones within reach, so it is the early ones that are hard to get.
  // To take a later card puts the real mark past those. It then reaches none of them but the last,
  // until a redeal, and this game can always reach that one.
  Search early_in_order(task, {start.talon.first(start.talon.size() / 3), {}}, &draw_one);
  return Search(task, {start.in_talon, {}}, &early_in_order).find_win();
}

}  // namespace cardsmith::klondike
