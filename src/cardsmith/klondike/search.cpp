// One search plays three games, each easier than the last. Each can copy any win of the one before,
// so a position that is lost in an easier game is lost. Easier games have far fewer positions, and
// most losses are proved there.
#include "cardsmith/klondike/search.hpp"

#include <algorithm>

#include "cardsmith/patience/search/position_table.hpp"
#include "cardsmith/patience/search/trail.hpp"

namespace cardsmith::klondike {
namespace {

using namespace tableau;
using patience::Budget;
using patience::Mark;
using patience::Trail;

enum class Access : std::uint8_t {
  by_threes,
  any_card,  ///< Draw 1: with free redeals, the talon's order does not matter.
  on_loan,   ///< The same, and a card from the talon may go back to it when nothing lies on it.
};

struct Node {
  State state;
  Mark line;
};

/// Depth first over the steps that make progress, of which a line has at most 52: a head moves, or
/// a card that is not on loan leaves the talon. Between two of those it goes breadth first, so
/// that cards do not wander to and from home.
template <Access kAccess>
class Search {
 public:
  using Easier = Search<kAccess == Access::by_threes ? Access::any_card : Access::on_loan>;

  Search(const Deal& deal, Budget& budget, const Prunings& prunings, int most_left, Easier* easier)
      : deal_(deal), budget_(budget), prunings_(prunings), most_left_(most_left), easier_(easier) {}

  std::optional<Steps> find_win() {
    return wins(deal_.start()) ? std::optional(trail_.steps_of(trail_.newest())) : std::nullopt;
  }

  /// False is a proof. So is true on the first call, but later it may only mean that the position
  /// is near to one that was won. Progress is never undone, so a plateau that fails has met no
  /// position of an open one. A win marks all the open ones, and so all the rest are lost.
  bool wins(const State& state) {
    trail_.forget_after(0);
    return arrive({state, 0}, nullptr);
  }

 private:
  static constexpr Options kAnyStep{CardSet::pack(), CardSet::pack()};
  static constexpr int kMet = 1;
  static constexpr int kNearWin = 2;

  /// The positions that follow from one without progress.
  struct Plateau {
    const State& first;
    std::uint64_t ask_at;
    bool is_lost = false;
  };

  bool arrive(Node node, const Plateau* from) {
    settle(node);
    const State& state = node.state;
    if (kCards - state.home.size() <= most_left_) return true;
    if (!is_new(state)) return kAccess != Access::by_threes && seen_.at(state.key()) == kNearWin;
    const bool is_level = from != nullptr && state.heads == from->first.heads &&
                          (kAccess == Access::on_loan || state.in_talon == from->first.in_talon);
    if (!is_level) return explore(node);
    waiting_.push_back(node);
    return false;
  }

  bool explore(const Node& first) {
    const std::size_t begin = waiting_.size();
    const Mark trail_end = trail_.newest();
    Plateau plateau{first.state, easier_ ? budget_.spent() + prunings_.ask_after : UINT64_MAX};
    waiting_.push_back(first);
    bool won = false;
    for (std::size_t i = begin; i < waiting_.size() && !won && !plateau.is_lost; ++i)
      won = try_steps(Node(waiting_[i]), kAnyStep, plateau);
    for (; waiting_.size() > begin; waiting_.pop_back()) {
      if (won && kAccess != Access::by_threes) seen_.raise(waiting_.back().state.key(), kNearWin);
    }
    if (!won) trail_.forget_after(trail_end);
    return won;
  }

  /// Those that turn up a card come first, from the longest column.
  bool try_steps(const Node& node, Options wanted, Plateau& plateau) {
    const State& state = node.state;
    Options legal =
        state.options(kAccess == Access::by_threes ? state.talon.within_reach(3) : state.in_talon);
    if (prunings_.spare_cards) legal.table -= state.needless();
    const auto any_wins = [&](CardSet cards, bool goes_home) {
      cards &= goes_home ? legal.home & wanted.home : legal.table & wanted.table;
      return std::any_of(cards.begin(), CardSet::end(), [&](Card card) {
        return try_step(node, {card, goes_home}, plateau);
      });
    };
    for (CardSet heads = (state.heads - deal_.floor()) & (legal.home | legal.table);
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
           any_wins(state.face_up() - state.heads, true) || any_wins(state.home, false);
  }

  bool try_step(const Node& node, Step step, Plateau& plateau) {
    if (budget_.spent() >= plateau.ask_at) {
      plateau.ask_at = UINT64_MAX;
      plateau.is_lost = !easier_->wins(plateau.first);
    }
    if (plateau.is_lost) return false;
    const std::optional<Options> uses = uses_of(node.state, step);
    if (uses && uses->table.empty() && uses->home.empty()) return false;
    budget_.spend();
    Node next = node;
    play(next, step);
    return uses ? try_steps(next, *uses, plateau) : arrive(next, &plateau);
  }

  /// If the step only makes room: the steps that need that room, one of which must come next.
  ///
  /// Such a step can always wait. Until it is made, the table has all that the winning line uses,
  /// and the step's own place stays free. But each game may delay only one kind of step. With
  /// both, a king from the talon could be waiting for a space that is waiting for that king.
  std::optional<Options> uses_of(const State& state, Step step) const {
    if (step.goes_home || (!prunings_.late_room && kAccess != Access::on_loan)) return std::nullopt;
    if constexpr (kAccess == Access::by_threes) {
      if (!(state.heads & deal_.floor()).contains(step.card)) return std::nullopt;
      return state.spaces > 0 ? Options() : Options{{}, kKings};
    } else {
      if (!state.in_talon.contains(step.card)) return std::nullopt;
      return state.open().contains(step.card) ? Options()
                                              : Options{twins(step.card), children(step.card)};
    }
  }

  /// Makes the steps that can do no harm. Taking a card changes what a talon drawn by threes can
  /// reach, so that is never forced. A card on loan can be borrowed again whenever the line
  /// that is being copied needs it, because that line has room for it.
  void settle(Node& node) {
    State& state = node.state;
    while (true) {
      const CardSet free = state.open() & state.face_up();
      const CardSet ready =
          state.needless() & (kAccess == Access::by_threes ? free : free | state.in_talon);
      const CardSet idle = kAccess == Access::on_loan ? free & deal_.start().in_talon : CardSet();
      if (prunings_.spare_cards && !ready.empty()) {
        play(node, {ready.first(), true});
      } else if (!idle.empty()) {
        state.in_talon |= idle.first();
        if (kKings.contains(idle.first())) ++state.spaces;
      } else {
        return;
      }
    }
  }

  void play(Node& node, Step step) {
    if (kAccess == Access::by_threes && node.state.in_talon.contains(step.card))
      node.state.talon.take(step.card, 3);
    deal_.play(node.state, step);
    node.line = trail_.extend(node.line, step);
  }

  /// A mark reaches all that it would three cards later, and all that a redeal reaches. So for
  /// each key it is enough to know the earliest marks met that are one, and two, out of step.
  bool is_new(const State& state) {
    if constexpr (kAccess != Access::by_threes) return seen_.raise(state.key(), kMet);
    if (prunings_.is_new) return prunings_.is_new(state);
    const int drawn = state.talon.drawn() == state.talon.size() ? 0 : state.talon.drawn();
    constexpr int kLeads = 9;
    const int met = std::max(seen_.at(state.key()) - kMet, 0);
    std::array leads{0, met % kLeads, met / kLeads};
    leads[drawn % 3] = std::max(leads[drawn % 3], kLeads - 1 - drawn / 3);
    return seen_.raise(state.key(), kMet + leads[1] + kLeads * leads[2]);
  }

  const Deal& deal_;
  Budget& budget_;
  const Prunings& prunings_;
  int most_left_;
  Easier* easier_;
  patience::PositionTable seen_{budget_};
  patience::BudgetedVector<Node> waiting_{budget_};
  Trail<Step> trail_{budget_};
};

}  // namespace

std::optional<Steps> find_win(const Deal& deal, Budget& budget, const Prunings& prunings,
                              int most_left) {
  Search<Access::on_loan> on_loan(deal, budget, prunings, most_left, nullptr);
  Search<Access::any_card> draw_one(deal, budget, prunings, most_left, &on_loan);
  if (deal.draw() == 1) return draw_one.find_win();
  return Search<Access::by_threes>(deal, budget, prunings, most_left, &draw_one).find_win();
}

}  // namespace cardsmith::klondike
