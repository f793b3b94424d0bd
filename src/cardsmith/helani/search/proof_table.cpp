#include "cardsmith/helani/search/proof_table.hpp"

#include <algorithm>
#include <new>

namespace cardsmith::helani {

void ProofTable::clear() {
  nodes_.clear();
  for (int head = 0; head < kCards; ++head) nodes_.push_back({&entries_[head]});
}

void ProofTable::store(Card head, CardSet free, Value budget, Proof proof) {
  const std::size_t at = leaf_for(head, free);
  Node& leaf = nodes_[at];
  (*leaf.entries)[leaf.size++] = {proof.zone, free, static_cast<std::uint32_t>(proof.bound),
                                  proof.bound <= budget};
  if (leaf.size == kLeafSize) make_room(at);
}

// The card that parts the most pairs of proofs: one needs it free, and the other used. A sample
// chooses as well as the whole leaf.
std::optional<Card> ProofTable::best_question(const Entries& entries) {
  std::array<int, kCards> need_free{};
  std::array<int, kCards> need_used{};
  for (int sample = 0; sample < kLeafSize; sample += 8) {
    const Entry& entry = entries[sample];
    const CardSet used = entry.zone - entry.free;
    for (const Card card : entry.zone - used) ++need_free[card.index()];
    for (const Card card : used) ++need_used[card.index()];
  }
  std::optional<Card> best;
  int most_pairs = 0;
  for (const Card card : CardSet::pack()) {
    const int pairs = need_free[card.index()] * need_used[card.index()];
    if (pairs > most_pairs) best = card;
    most_pairs = std::max(most_pairs, pairs);
  }
  return best;
}

// The leaf becomes a fork or, if it cannot, forgets its older half.
void ProofTable::make_room(std::size_t full_leaf) {
  Entries& entries = *nodes_[full_leaf].entries;
  Entries* const spare = spare_entries();
  const std::optional<Card> question = spare != nullptr ? best_question(entries) : std::nullopt;
  if (!question) {
    std::copy(entries.begin() + kLeafSize / 2, entries.end(), entries.begin());
    nodes_[full_leaf].size = kLeafSize / 2;
    return;
  }
  std::array<Node, 2> children{Node{&entries}, Node{spare}};
  for (const Entry& entry : entries) {
    Node& child = children[entry.free.contains(*question) ? 1 : 0];
    (*child.entries)[child.size++] = entry;
  }
  nodes_[full_leaf] = {nullptr, 0, *question, static_cast<std::uint32_t>(nodes_.size())};
  nodes_.insert(nodes_.end(), children.begin(), children.end());
}

// Room for one more leaf, and for two more nodes. Null if there is no memory for it.
ProofTable::Entries* ProofTable::spare_entries() {
  constexpr std::size_t kLeafBytes = sizeof(Entries) + 8 * sizeof(Node);  // with room to double
  const std::size_t leaves = (nodes_.size() + kCards) / 2;  // a split adds two nodes, one leaf
  if (leaves < entries_.size()) return &entries_[leaves];
  if ((leaves + 1) * kLeafBytes > most_bytes_) return nullptr;
  try {
    if (nodes_.size() + 2 > nodes_.capacity()) nodes_.reserve(2 * nodes_.size());
    return &entries_.emplace_back();
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

}  // namespace cardsmith::helani
