// A* over removals, each with the draws that lead to it. The table's kings are not counted, since
// every win takes them all.
#include "cardsmith/pyramid/shortest.hpp"

#include <stdexcept>

#include "cardsmith/patience/search/hash_index.hpp"
#include "cardsmith/patience/search/quickly.hpp"
#include "cardsmith/pyramid/open_game.hpp"

namespace cardsmith::pyramid {
namespace {

using namespace patience;

class ShortestSearch {
 public:
  ShortestSearch(const Layout& layout, Budget& budget)
      : layout_(layout), open_game_(layout, budget), budget_(budget) {
    for (PlaceSet rest = layout.start().filled & ~layout.kings(); rest != 0;) {
      const int place = std::countr_zero(rest);
      ranks_.emplace_back(layout.alike(place), layout.partners(place));
      rest &= ~(layout.alike(place) | layout.partners(place));
    }
  }

  Moves run() {
    Layout::Cards start = layout_.start();
    const PlaceSet open = start.filled;
    start.filled |= layout_.kings() & ~Layout::kTable;
    offer({start, open, 0, 0, static_cast<std::uint8_t>(layout_.talon_place()),
           static_cast<std::uint8_t>(layout_.redeals())});
    for (; bound_ < std::ssize(waiting_); ++bound_) {
      while (!waiting_[bound_].empty()) {
        const Number number = waiting_[bound_].back();
        waiting_[bound_].pop_back();
        const Node node = nodes_[number];
        if ((node.cards.filled & layout_.must_go()) == 0) return removals_to(number);
        if (!node.is_outdone) expand(node, number);
      }
    }
    throw std::logic_error("the search for the shortest win found no win");
  }

 private:
  using Number = std::uint32_t;

  struct Node {
    Layout::Cards cards;
    /// The same cards, as the open game holds them.
    PlaceSet open;
    Number parent;
    /// The last node before this one with the same cards, or 0.
    Number alike;
    std::uint8_t talon_place;
    std::uint8_t redeals;
    std::uint8_t moves = 0;
    bool is_outdone = false;
  };

  static PlaceSet stock(const Node& node) { return node.cards.filled & ~Layout::kTable; }
  static PlaceSet talon(const Node& node) { return node.cards.filled & ~below(node.talon_place); }
  static PlaceSet waste(const Node& node) { return stock(node) & below(node.talon_place); }

  /// No win is fewer moves away. One move takes at most one card of each rank from the table. It
  /// also takes only one card from the talon, which must be gone through as far as each rank that
  /// the table lacks. Only the cards on the way can save a move, by doing both.
  int fewest_moves(const Node& node) const {
    const PlaceSet filled = node.cards.filled;
    const PlaceSet table = filled & Layout::kTable;
    const PlaceSet ahead = talon(node);
    if (layout_.must_go() != Layout::kTable) {
      const int removals = (std::popcount(filled & ~layout_.kings()) >> 1) +
                           std::popcount(stock(node) & layout_.kings());
      return std::max(removals, std::popcount(ahead));
    }
    PlaceSet needed = 0;
    for (const auto& [one, other] : ranks_) {
      const int surplus = std::popcount(table & one) - std::popcount(table & other);
      const PlaceSet lacking = surplus > 0 ? other : one;
      PlaceSet to_come = ahead & lacking;
      for (int count = std::abs(surplus) - std::popcount(waste(node) & lacking); count > 0; --count)
        needed |= only(pop_lowest(to_come));
    }
    const PlaceSet passed = ahead & below(std::bit_width(needed));
    int moves = std::popcount(passed);
    for (const auto& [one, other] : ranks_) {
      moves += std::max({std::popcount(table & one) - std::popcount(passed & other),
                         std::popcount(table & other) - std::popcount(passed & one), 0});
    }
    return moves;
  }

  /// With the same cards, the first can draw to where the second is, and have made no more moves.
  static bool outdoes(const Node& first, const Node& second) {
    const int draws = (first.redeals - second.redeals) * (std::popcount(stock(first)) + 1) +
                      std::popcount(waste(second)) - std::popcount(waste(first));
    return draws >= 0 && first.moves + draws <= second.moves;
  }

  void offer(Node node) {
    budget_.spend();
    if (open_game_.fewest_left({node.open, node.cards.free, node.cards.on_table}) > 0) return;
    const PlaceSet filled = node.cards.filled;
    const Number set = sets_.number_of(scattered(filled), [&](Number each) {
      return nodes_[newest_[each]].cards.filled == filled;
    });
    if (set == newest_.size()) newest_.push_back(0);
    node.alike = newest_[set];
    for (Number other = node.alike; other != 0; other = nodes_[other].alike) {
      if (outdoes(nodes_[other], node)) return;
      nodes_[other].is_outdone |= outdoes(node, nodes_[other]);
    }
    newest_[set] = static_cast<Number>(nodes_.size());
    nodes_.push_back(node);
    const int bound = std::max(bound_, node.moves + fewest_moves(node));
    while (std::ssize(waiting_) <= bound) waiting_.emplace_back(budget_);
    waiting_[bound].push_back(newest_[set]);
  }

  /// Offers each removal at its first chance. No king is drawn: to take it costs the same move.
  void expand(Node node, Number number) {
    node.parent = number;
    for (PlaceSet free = node.cards.free; free != 0;) {
      const int place = pop_lowest(free);
      remove_with(node, place, free);
    }
    if (PlaceSet cards = waste(node); cards != 0)
      remove_with(node, pop_highest(cards), node.cards.free);
    for (int turns = std::popcount(stock(node)); turns >= 0; --turns, ++node.moves) {
      if (talon(node) == 0) {
        if (node.redeals-- == 0) return;
        node.talon_place = Layout::kTablePlaces;
        continue;
      }
      const int top = std::countr_zero(talon(node));
      remove_with(node, top, node.cards.free | std::bit_floor(waste(node)));
      if ((layout_.kings() & only(top)) != 0) return;
      node.talon_place = static_cast<std::uint8_t>(top + 1);
    }
  }

  /// Offers the removal of a king, or of this card with each of its partners among the others.
  void remove_with(Node node, int place, PlaceSet others) {
    others &= layout_.partners(place);
    const bool is_king = (layout_.kings() & only(place)) != 0;
    if (others == 0 && !is_king) return;
    ++node.moves;
    remove(node, place);
    if (is_king) offer(node);
    while (others != 0) {
      Node next = node;
      remove(next, pop_lowest(others));
      offer(next);
    }
  }

  void remove(Node& node, int place) const {
    OpenGame::remove(layout_, node.cards, node.open, place);
  }

  Moves removals_to(Number number) const {
    Moves moves;
    for (; number > 1; number = nodes_[number].parent) {
      PlaceSet gone = nodes_[nodes_[number].parent].cards.filled & ~nodes_[number].cards.filled &
                      ~(layout_.kings() & Layout::kTable);
      const Card card = layout_.card(pop_lowest(gone));
      moves.push_back(gone == 0 ? Move::take(card)
                                : Move::pair(card, layout_.card(pop_lowest(gone))));
    }
    return {moves.rbegin(), moves.rend()};
  }

  const Layout& layout_;
  OpenGame open_game_;
  Budget& budget_;
  /// The places of each two ranks that make 13.
  std::vector<std::pair<PlaceSet, PlaceSet>> ranks_;
  /// Number 0 is no node, and 1 is the start.
  BudgetedVector<Node> nodes_{1, Node(), budget_};
  /// The sets of cards that have been met, and the newest node of each.
  HashIndex sets_{budget_};
  BudgetedVector<Number> newest_{budget_};
  /// By the fewest moves that a win through them can have. None has fewer than `bound_`.
  std::vector<BudgetedVector<Number>> waiting_;
  int bound_ = 0;
};

}  // namespace

Moves shortest_win(const Layout& layout, Budget& budget) {
  return quickly([&] { return ShortestSearch(layout, budget).run(); });
}

}  // namespace cardsmith::pyramid
