// The parts of the judge that start no process.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/helani/review.hpp"
#include "games/helani/contest/referee.hpp"
#include "games/helani/judge/reference.hpp"
#include "games/helani/judge/shrink.hpp"
#include "games/helani/judge/suite.hpp"

namespace cardsmith::helani {
namespace {

using contest::Referee;
using State = Referee::State;

Deal first_case() { return suite(1, false).front().input; }

struct Heard {
  std::string reply;
  State state;
  std::string complaint;

  bool operator==(const Heard&) const = default;
};

Heard hear(std::string_view output, std::size_t piece = 1000) {
  Solver solver;
  Referee referee(first_case(), {}, solver);
  std::string reply;
  for (std::size_t at = 0; at < output.size(); at += piece) {
    reply += referee.hear(output.substr(at, piece));
  }
  referee.hear_end();
  return {reply, referee.state(), referee.complaint()};
}

TEST(Referee, PlaysTheSampleWhateverTheBlanks) {
  for (const char* output : {"S10\nH9\n", "S10\nH9", "\n S10 \t\r\n\r\nH9\r\n\n "}) {
    EXPECT_EQ(hear(output), (Heard{"H10\n", State::finished, ""})) << output;
  }
}

TEST(Referee, SendsNothingWhenHelaniLaysTheEndCard) {
  Solver solver;
  const Deal deal(first_case().start(), *parse_card("H10"), first_case().costs());
  Referee referee(deal, {}, solver);
  EXPECT_EQ(referee.hear("S10\n"), "");
  EXPECT_EQ(referee.state(), State::finished);
}

TEST(Referee, SaysWhatIsWrong) {
  const auto illegal = [](const char* complaint) {
    return Heard{"", State::illegal_pick, complaint};
  };
  EXPECT_EQ(hear("ST\n"), illegal("\"ST\" must be spelt S10"));
  EXPECT_EQ(hear("S10 H9\n"), illegal("\"S10 H9\" is not a card"));
  EXPECT_EQ(hear("H9\nS10\n"), illegal("H9 is not a neighbour of D10"));
  EXPECT_EQ(hear("S10\nS10\n").complaint, "S10 is already on the path");
  EXPECT_LT(hear(std::string(100'000, 'x')).complaint.size(), 100);
  EXPECT_EQ(hear("S10\n").state, State::quit);
  EXPECT_EQ(hear("S10\nH9\nH8\n").state, State::talked_on);
}

TEST(Referee, DoesNotCareHowTheBytesAreCut) {
  const std::array words{"S10\n", "H9\n", "DJ\n", "HJ\n", "S", "10", " ", "\r", "\n", "\xFF"};
  Random random(1);
  std::set<State> seen;
  for (int round = 0; round < 500; ++round) {
    std::string output = round % 2 == 0 ? "S10\n" : "";
    for (int i = random.below(5); i > 0; --i) output += words[random.below(words.size())];
    const Heard whole = hear(output);
    ASSERT_EQ(hear(output, 1 + random.below(3)), whole) << output;
    seen.insert(whole.state);
  }
  EXPECT_EQ(seen.size(), 4);
}

TEST(HelaniSuite, KeepsToTheStatementAndHasTiesOnlyOnRequest) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const std::vector<Case> plain = suite(seed, false);
    const std::vector<Case> all = suite(seed, true);
    ASSERT_GT(all.size(), plain.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
      const Deal& deal = all[i].input;
      EXPECT_EQ(contest::has_ties(deal), i >= plain.size()) << all[i].name;
      EXPECT_TRUE(i >= plain.size() || deal == plain[i].input);
      EXPECT_GT(deal.cost(deal.end()), 0);
      EXPECT_LE(std::ranges::max(deal.costs()), contest::kStatementMaxCost);
    }
  }
}

TEST(Reference, AllowsExactlyTheSolversBestPicks) {
  Solver solver;
  for (const auto& [name, deal] : random_cases(2, 200, false)) {
    for (const auto& [reading, opponent] :
         {std::pair{0U, Opponent::greedy}, {kIgnoresHer, Opponent::none}}) {
      const Reference reference(deal, reading);
      const std::vector<Pick> picks = solver.picks(Game(deal, {opponent}));
      for (const Pick& pick : picks) {
        ASSERT_EQ(reference.could_play({deal.start(), pick.card}), is_best(pick, picks));
      }
      ASSERT_TRUE(reference.could_play(solve(deal, {opponent}).path));
    }
  }
}

TEST(Shrink, LowersCostsAsFarAsTheFailureAllowsAndKeepsTheirOrder) {
  const auto highest = [](const Deal& deal) { return std::ranges::max(deal.costs()); };
  const auto always = [](const Deal&) { return true; };
  for (const auto& [name, deal] : random_cases(1, 20, false)) {
    const Deal lowest = shrink(deal, false, always);
    EXPECT_LE(highest(lowest), 52);
    for (const Card a : CardSet::pack()) {
      for (const Card b : CardSet::pack()) {
        ASSERT_EQ(deal.cost(a) < deal.cost(b), lowest.cost(a) < lowest.cost(b));
      }
    }
    EXPECT_EQ(highest(shrink(deal, true, always)), 1);
    if (highest(deal) < 500) continue;
    const int needed =
        highest(shrink(deal, false, [&](const auto& d) { return highest(d) >= 500; }));
    EXPECT_THAT(needed, ::testing::AllOf(::testing::Ge(500), ::testing::Lt(1000)));
  }
}

}  // namespace
}  // namespace cardsmith::helani
