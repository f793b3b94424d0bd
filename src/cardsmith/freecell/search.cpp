#include "cardsmith/freecell/search.hpp"

#include "cardsmith/freecell/frontier.hpp"
#include "cardsmith/freecell/layout_set.hpp"
#include "cardsmith/freecell/survey.hpp"
#include "cardsmith/patience/search/shorten.hpp"
#include "cardsmith/patience/search/trail.hpp"

namespace cardsmith::freecell {
namespace {

using namespace patience;

/// Always goes on from the most promising move that it has not yet tried. It forgets nothing, and a
/// poor move is only put off, so the search that wins quickly also proves a loss.
class BestFirst {
 public:
  BestFirst(const Deal& deal, Budget& budget, Prunings prunings, int most_left)
      : deal_(deal), budget_(budget), prunings_(prunings), most_left_(most_left) {}

  std::optional<Moves> find_win() {
    Layout layout = deal_.start;
    budget_.spend();
    settle(layout, [](Move) {});
    if (is_enough(layout)) return spelt_out(0);
    seen_.add(layout);
    expand(layout, 0);
    while (!frontier_.empty()) {
      const auto [from, move] = frontier_.pop();
      layout = seen_[from];
      layout.play(move);
      budget_.spend();
      settle(layout, [](Move) {});
      if (is_enough(layout)) return spelt_out(trail_.extend(from, move));
      if (!seen_.add(layout)) continue;
      trail_.extend(from, move);
      expand(layout, detours_[from] + (move.kind == Move::Kind::home ? 0 : 1));
    }
    return std::nullopt;
  }

 private:
  bool is_enough(const Layout& layout) const { return kCards - layout.home.size() <= most_left_; }

  void settle(Layout& layout, const auto& note) const {
    for (CardSet safe; prunings_.safe_cards && !(safe = layout.safe()).empty();) {
      layout.play(Move::home(safe.first()));
      note(Move::home(safe.first()));
    }
  }

  /// Cards can go to and fro for a long time and look well placed. So each visit to the same stage
  /// of the game makes the next dearer, until other stages get their turn.
  void expand(const Layout& layout, int detours) {
    constexpr int kCostOfVisit = 7;
    const Survey survey(deal_, layout);
    std::uint16_t& visits =
        visits_[scattered(scattered(survey.misfits().bits()) ^ layout.home.bits()) >>
                (64 - kStageBits)];
    if (visits < UINT16_MAX) ++visits;
    const int spent = cost::kMove * detours + kCostOfVisit * visits;
    const Mark number = trail_.newest();
    detours_.push_back(detours);
    survey.for_each_move([&](Move move, int estimate) {
      frontier_.push(spent + estimate, {number, move});
    });
  }

  /// The moves that were chosen, with those that `settle` made between them.
  Moves spelt_out(Mark line) const {
    Moves moves;
    Layout layout = deal_.start;
    const auto note = [&](Move move) { moves.push_back(move); };
    settle(layout, note);
    for (const Move move : trail_.steps_of(line)) {
      layout.play(moves.emplace_back(move));
      settle(layout, note);
    }
    return moves;
  }

  static constexpr int kStageBits = 12;

  const Deal& deal_;
  Budget& budget_;
  Prunings prunings_;
  int most_left_;
  LayoutSet seen_{budget_};
  /// A layout's number is also the mark of the line that first reached it.
  Trail<Move> trail_{budget_};
  /// For each layout, how many moves of that line did not go home.
  BudgetedVector<int> detours_{budget_};
  Frontier frontier_{budget_};
  std::array<std::uint16_t, 1 << kStageBits> visits_{};
};

struct MoveCounter {
  static constexpr std::size_t kWidth = 1000;
  static constexpr int kWorthAtHome = 150;

  void for_each_step(const Layout& layout, const auto& visit) const {
    if (const CardSet safe = layout.safe(); !safe.empty()) return visit(Move::home(safe.first()));
    Survey(deal, layout).for_each_move([&](Move move, int /*estimate*/) { visit(move); });
  }
  static int play(Layout& layout, Move move) {
    layout.play(move);
    return 1;
  }
  int estimate(const Layout& layout) const {
    return Survey(deal, layout).estimate() - kWorthAtHome * layout.home.size();
  }
  static std::uint64_t hash(const Layout& layout) { return layout.hash(); }

  const Deal& deal;
};

}  // namespace

std::optional<Moves> find_win(const Deal& deal, Budget& budget, Prunings prunings, int most_left) {
  return BestFirst(deal, budget, prunings, most_left).find_win();
}

Moves shortened(const Deal& deal, const Moves& win, Budget& budget) {
  return patience::shortened(MoveCounter{deal}, deal.start, win, budget);
}

}  // namespace cardsmith::freecell
