#include "cardsmith/freecell/search.hpp"

#include "cardsmith/building/shorten.hpp"
#include "cardsmith/freecell/frontier.hpp"
#include "cardsmith/freecell/layout_set.hpp"
#include "cardsmith/freecell/survey.hpp"

namespace cardsmith::freecell {
namespace {

using namespace patience;

/// Always goes on from the most promising move that it has not yet tried. It forgets nothing, and a
/// poor move is only put off, so the search that wins quickly also proves a loss.
class BestFirst {
 public:
  BestFirst(const Deal& deal, Budget& budget, Prunings prunings)
      : deal_(deal), budget_(budget), prunings_(prunings) {}

  std::optional<Moves> find_win() {
    Layout layout = deal_.start;
    for (Origin origin{};; origin = take_best(layout)) {
      budget_.spend();
      settle(layout, [](Move) {});
      if (layout.is_won()) return line_to(origin);
      if (seen_.add(layout)) expand(layout, origin);
      if (frontier_.empty()) return std::nullopt;
    }
  }

 private:
  /// How a layout was first reached.
  struct Origin {
    Branch branch;
    /// How many moves were chosen on the way, and how many of those did not go home.
    int depth;
    int detours;
  };

  void settle(Layout& layout, const auto& note) const {
    while (prunings_.safe_cards && !layout.safe().empty()) {
      const Move move = Move::home(layout.safe().first());
      layout.play(move);
      note(move);
    }
  }

  Origin take_best(Layout& layout) {
    const Branch branch = frontier_.pop();
    layout = seen_[branch.from];
    layout.play(branch.move);
    const Origin& before = origins_[branch.from];
    return {branch, before.depth + 1,
            before.detours + (branch.move.kind == Move::Kind::home ? 0 : 1)};
  }

  /// Cards can go to and fro for a long time and look well placed. So each visit to the same stage
  /// of the game makes the next dearer, until other stages get their turn.
  void expand(const Layout& layout, Origin origin) {
    constexpr int kCostOfVisit = 7;
    const Survey survey(deal_, layout);
    std::uint16_t& visits =
        visits_[scattered(scattered(survey.misfits().bits()) ^ layout.home.bits()) >>
                (64 - kStageBits)];
    if (visits < UINT16_MAX) ++visits;
    const int spent = cost::kMove * origin.detours + kCostOfVisit * visits;
    const std::uint32_t number = seen_.size() - 1;
    origins_.push_back(origin);
    survey.for_each_move([&](Move move, int estimate) {
      frontier_.push(spent + estimate, {number, move});
    });
  }

  Moves line_to(Origin origin) const {
    Moves chosen;
    for (; origin.depth > 0; origin = origins_[origin.branch.from])
      chosen.push_back(origin.branch.move);
    Moves moves;
    Layout layout = deal_.start;
    const auto note = [&](Move move) { moves.push_back(move); };
    for (settle(layout, note); !chosen.empty(); settle(layout, note)) {
      layout.play(moves.emplace_back(chosen.back()));
      chosen.pop_back();
    }
    return moves;
  }

  static constexpr int kStageBits = 12;

  const Deal& deal_;
  Budget& budget_;
  Prunings prunings_;
  LayoutSet seen_{budget_};
  BudgetedVector<Origin> origins_{budget_};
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

std::optional<Moves> find_win(const Deal& deal, Budget& budget, Prunings prunings) {
  return BestFirst(deal, budget, prunings).find_win();
}

Moves shortened(const Deal& deal, const Moves& win, Budget& budget) {
  return building::shortened(MoveCounter{deal}, deal.start, win, budget);
}

}  // namespace cardsmith::freecell
