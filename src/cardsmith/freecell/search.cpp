#include "cardsmith/freecell/search.hpp"

#include <deque>

#include "cardsmith/freecell/frontier.hpp"
#include "cardsmith/freecell/survey.hpp"
#include "cardsmith/freecell/twins.hpp"
#include "cardsmith/patience/search/hash_index.hpp"
#include "cardsmith/patience/search/quickly.hpp"
#include "cardsmith/patience/search/shorten.hpp"

namespace cardsmith::freecell {
namespace {

using namespace patience;

/// A move of the easier game: the card changes places with its twin, and goes home from there.
constexpr Move home_by_swap(Card card) { return Move::take(card); }
constexpr bool swaps_twins(Move move) { return move == home_by_swap(move.card); }

/// Always goes on from the most promising move that it has not yet tried. It forgets nothing, and a
/// poor move is only put off, so the search that wins quickly also proves a loss.
class BestFirst {
 public:
  BestFirst(const Deal& deal, CardSet mixed, Budget& budget, Prunings prunings, int most_left)
      : deal_(deal),
        twins_(deal, mixed),
        budget_(budget),
        prunings_(prunings),
        most_left_(most_left) {}

  /// Gives `unknown` once it has kept so many positions.
  Result run(std::uint32_t positions) {
    return quickly([&] {
      for (Node next{deal_.start};; next = follow(frontier_.pop())) {
        budget_.spend();
        settle(next.layout, [](Move) {});
        if (kCards - next.layout.home.size() <= most_left_) {
          nodes_.push_back(next);
          return Result::won;
        }
        if (is_new(next.layout)) expand(nodes_.emplace_back(next));
        if (frontier_.empty()) return Result::lost;
        if (index_.size() > positions) return Result::unknown;
      }
    });
  }

  /// The moves that were chosen, with those that `settle` made between them.
  Moves win() const {
    Moves chosen;
    for (std::size_t at = nodes_.size() - 1; at != 0; at = nodes_[at].branch.from)
      chosen.push_back(nodes_[at].branch.move);
    Moves moves;
    Layout layout = deal_.start;
    const auto note = [&](Move move) { moves.push_back(move); };
    for (settle(layout, note); !chosen.empty(); settle(layout, note)) {
      play(layout, moves.emplace_back(chosen.back()));
      chosen.pop_back();
    }
    return moves;
  }

 private:
  struct Node {
    Layout layout;
    /// What first led here.
    Branch branch = {};
    /// How many moves of that line did not go home.
    int detours = 0;
  };

  Node follow(Branch branch) const {
    Node next = nodes_[branch.from];
    play(next.layout, branch.move);
    next.branch = branch;
    next.detours += branch.move.kind == Move::Kind::home ? 0 : 1;
    return next;
  }

  void play(Layout& layout, Move move) const {
    if (swaps_twins(move)) {
      Twins::swap(layout, move.card);
      move = Move::home(move.card);
    }
    deal_.play(layout, move);
  }

  /// An unsure card is not forced, because it could leave either of two places.
  void settle(Layout& layout, const auto& note) const {
    for (CardSet safe; prunings_.safe_cards && !(safe = layout.safe()).empty();) {
      if ((safe -= twins_.unsure(layout)).empty()) return;
      deal_.play(layout, Move::home(safe.first()));
      note(Move::home(safe.first()));
    }
  }

  bool is_new(const Layout& layout) {
    const auto is_it = [&](std::uint32_t at) {
      return twins_.are_alike(nodes_[at].layout, layout);
    };
    const std::uint32_t next = index_.size();
    return index_.number_of(twins_.hash(layout), is_it) == next;
  }

  /// Cards can go to and fro for a long time and look well placed. So each visit to the same stage
  /// of the game makes the next dearer, until other stages get their turn.
  void expand(const Node& node) {
    const Layout& layout = node.layout;
    const Survey survey(deal_, layout);
    const std::uint32_t visits = ++visits_[survey.stage() >> (64 - kStageBits)];
    const int spent = cost::kMove * node.detours + cost::of_visits(visits);
    const std::uint32_t number = index_.size() - 1;
    survey.for_each_move([&](Move move, int estimate) {
      frontier_.push(spent + estimate, {number, move});
    });
    const CardSet swaps = twins_.unsure(layout) & tableau::twins(layout.free);
    for (const Card card : swaps& tableau::due(layout.home))
      frontier_.push(spent + survey.estimate() + cost::kSwapsTwins, {number, home_by_swap(card)});
  }

  static constexpr int kStageBits = 12;

  const Deal& deal_;
  Twins twins_;
  Budget& budget_;
  Prunings prunings_;
  int most_left_;
  std::deque<Node, Budgeted<Node>> nodes_{budget_};
  HashIndex index_{budget_};
  Frontier frontier_{budget_};
  std::array<std::uint32_t, 1 << kStageBits> visits_{};
};

struct MoveCounter {
  static constexpr std::size_t kWidth = 1000;
  static constexpr int kWorthAtHome = 150;

  void for_each_step(const Layout& layout, const auto& visit) const {
    if (const CardSet safe = layout.safe(); !safe.empty()) return visit(Move::home(safe.first()));
    Survey(deal, layout).for_each_move([&](Move move, int /*estimate*/) { visit(move); });
  }
  int play(Layout& layout, Move move) const {
    deal.play(layout, move);
    return 1;
  }
  int estimate(const Layout& layout) const {
    return Survey(deal, layout).estimate() - kWorthAtHome * layout.home.size();
  }
  std::uint64_t hash(const Layout& layout) const { return Twins(deal, {}).hash(layout); }

  const Deal& deal;
};

}  // namespace

// A win that swaps no twins is real. After any other, the first pair that it swaps is mixed no
// more.
std::optional<Moves> find_win(const Deal& deal, Budget& budget, Prunings prunings, int most_left) {
  CardSet mixed;
  for (std::uint32_t positions = prunings.mixed_twins_after;; positions = UINT32_MAX) {
    BestFirst search(deal, mixed, budget, prunings, most_left);
    const Result result = search.run(positions);
    if (result == Result::lost) return std::nullopt;
    if (result == Result::unknown) {
      mixed = CardSet::pack();
      continue;
    }
    Moves win = search.win();
    const auto swap = std::find_if(win.begin(), win.end(), swaps_twins);
    if (swap == win.end()) return win;
    mixed -= tableau::either_twin(swap->card);
  }
}

Moves shortened(const Deal& deal, const Moves& win, Budget& budget) {
  return patience::shortened(MoveCounter{deal}, deal.start, win, budget);
}

}  // namespace cardsmith::freecell
