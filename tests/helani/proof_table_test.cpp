#include "cardsmith/helani/search/proof_table.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "cardsmith/cards/random.hpp"

namespace cardsmith::helani {
namespace {

// For the 3,000 proofs below. Neither would hold two lots of them.
constexpr std::size_t kRoomy = 330'000;
constexpr std::size_t kCramped = 200'000;

/// The oracle's entry: one call of `store`.
struct Stored {
  Card head;
  CardSet free;
  Value budget;
  Proof proof;

  bool settles(Card other_head, CardSet other_free, Value other_budget) const {
    for (const Card card : proof.zone) {
      if (free.contains(card) != other_free.contains(card)) return false;
    }
    return head == other_head && (proof.bound <= budget) == (proof.bound <= other_budget);
  }
};

/// Few heads and small zones, so that the trees grow deep and a proof often fits elsewhere.
Stored random_proof(Random& random) {
  const CardSet zone = CardSet::from_bits(random.next() & random.next());
  return {Card::from_index(random.below(2) * 51),
          CardSet::from_bits(random.next()),
          random.below(100),
          {random.below(10) == 0 ? kDeadEnd : random.below(100), zone}};
}

std::vector<Stored> fill_at_random(ProofTable& table, Random& random) {
  table.clear();
  std::vector<Stored> all(3000);
  for (Stored& each : all) {
    each = random_proof(random);
    table.store(each.head, each.free, each.budget, each.proof);
  }
  return all;
}

std::ptrdiff_t remembered(const ProofTable& table, const std::vector<Stored>& all) {
  return std::ranges::count_if(all, [&](const Stored& each) {
    return table.find(each.head, each.free, each.budget).has_value();
  });
}

TEST(ProofTable, GivesOnlyProofsThatFit) {
  Random random(1);
  for (const std::size_t bytes : {kRoomy, kCramped, std::size_t{0}}) {
    ProofTable table(bytes);
    fill_at_random(table, random);  // to be forgotten
    const std::vector<Stored> all = fill_at_random(table, random);
    int found = 0;
    for (int i = 0; i < 2000; ++i) {
      const Stored asked = random_proof(random);
      const std::optional<Proof> proof = table.find(asked.head, asked.free, asked.budget);
      if (!proof) continue;
      ++found;
      ASSERT_TRUE(std::ranges::any_of(all, [&](const Stored& each) {
        return each.proof.zone == proof->zone && each.proof.bound == proof->bound &&
               each.settles(asked.head, asked.free, asked.budget);
      }));
    }
    EXPECT_GT(found, 10);
  }
}

TEST(ProofTable, ForgetsOnlyWhenItsMemoryIsFull) {
  Random random(2);
  ProofTable roomy(kRoomy);
  ProofTable cramped(kCramped);
  for (int deal = 0; deal < 10; ++deal) {
    EXPECT_EQ(remembered(roomy, fill_at_random(roomy, random)), 3000);
    const std::vector<Stored> all = fill_at_random(cramped, random);
    EXPECT_LT(remembered(cramped, all), 2500);
    EXPECT_EQ(remembered(cramped, {all.end() - 50, all.end()}), 50);
  }
}

}  // namespace
}  // namespace cardsmith::helani
