// What has been proved so far, found by pattern and not by whole position.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "cardsmith/helani/search/value.hpp"

namespace cardsmith::helani {

/// A bound on the rest of a game: an upper one if it is within the probe's budget, else a lower
/// one. It holds in every position with the same head and turn in which each card of the zone is as
/// it is here: free or used. The end card never changes, so it does not matter to a zone.
struct Proof {
  Value bound;
  CardSet zone;
};

/// For each head, a decision tree that asks which cards are free, with a few proofs in each leaf.
/// A proof is filed under the position it came from. So the table may miss a proof that fits, or
/// forget one, but it never gives one that does not fit.
class ProofTable {
 public:
  /// The roots take about 160 KB, even if `bytes` is less.
  explicit ProofTable(std::size_t bytes) : most_bytes_(bytes), entries_(kCards) { clear(); }

  /// The memory is kept.
  void clear();

  /// A proof that the value is within the budget, or a proof that it is over.
  std::optional<Proof> find(Card head, CardSet free, Value budget) const {
    const Node& leaf = nodes_[leaf_for(head, free)];
    const Entry* const oldest = leaf.entries->data();
    for (const Entry* next = oldest + leaf.size; next != oldest;) {  // the newest fit most often
      const Entry& entry = *--next;
      if ((free & entry.zone) == (entry.free & entry.zone) &&
          (entry.bound <= budget) == entry.is_upper) {
        return Proof{entry.bound, entry.zone};
      }
    }
    return std::nullopt;
  }

  /// Records what a probe with this budget returned.
  void store(Card head, CardSet free, Value budget, Proof proof);

 private:
  static constexpr int kLeafSize = 128;

  struct Entry {
    CardSet zone;
    CardSet free;
    std::uint32_t bound;
    bool is_upper;
  };
  using Entries = std::array<Entry, kLeafSize>;

  /// A leaf has entries, oldest first. A fork has none, but a question and two children.
  struct Node {
    Entries* entries;
    std::uint16_t size = 0;
    Card question = {};
    std::uint32_t child_if_used = 0;  ///< The other child is the next node.
  };

  std::size_t leaf_for(Card head, CardSet free) const {
    std::size_t at = head.index();
    while (nodes_[at].entries == nullptr)
      at = nodes_[at].child_if_used + (free.contains(nodes_[at].question) ? 1 : 0);
    return at;
  }

  static std::optional<Card> best_question(const Entries& entries);
  void make_room(std::size_t full_leaf);
  Entries* spare_entries();

  std::size_t most_bytes_;
  std::vector<Node> nodes_;  // the roots come first, in pack order
  std::deque<Entries> entries_;
};

}  // namespace cardsmith::helani
