#include <gmock/gmock.h>

#include <sstream>

#include "cardsmith/helani/solver.hpp"
#include "games/helani/writer.hpp"
#include "support/deals.hpp"
#include "support/shell.hpp"

namespace cardsmith::testing {
namespace {

TEST(ClockSubmission, CompilesAsCpp11AndAgreesWithTheLibrary) {
  const Ran ran = Shell().run(R"(set -e
    cardsmith clock submission > clock.cpp
    c++ -std=c++11 -pedantic -Wall -Wextra -Werror clock.cpp -o clock
    cardsmith clock deal --number 1 --count 2000 > decks
    cardsmith clock solve decks > answers
    cat decks decks | ./clock | cmp - answers
    grep -v '#' decks | sed 's/$/\r/' | ./clock | cmp - answers
    tr '\n' ' ' < examples/clock.txt | ./clock)");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(ran.out, "44,KD\n");
}

TEST(HelaniSubmission, KeepsToTheContestsRules) {
  const std::string source = Shell().run("cardsmith helani submission").out;
  EXPECT_LT(source.size(), 48'000U);
  EXPECT_THAT(source, ::testing::HasSubstr("play_turn"));
  for (const char* banned : {"main(", "iostream", "stdio", "<thread>", "#include \""}) {
    EXPECT_EQ(source.find(banned), std::string_view::npos) << banned;
  }
}

// Plays every deal in one process, against Helani's tie rules in turn, and prints each path.
constexpr std::string_view kContestDriver = R"(
#include <bits/stdc++.h>
using namespace std;
#include "helani.cpp"
int main() {
  const vector<string> ranks{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
  vector<string> names;
  for (char suit : string("DCHS")) for (auto& rank : ranks) names.push_back(suit + rank);
  const auto place = [&](const string& name) { return int(find(names.begin(), names.end(), name) - names.begin()); };
  int games = 0;
  for (string card, end; cin >> card >> end; ++games) {
    vector<vector<int>> costs(4, vector<int>(13));
    for (auto& suit : costs) for (int& cost : suit) cin >> cost;
    start_game(card, end, costs[0], costs[1], costs[2], costs[3]);
    set<int> used{place(card)};
    while (card != end) {
      if (used.size() % 2 == 1) {
        card = play_turn(card);
      } else {
        const int at = place(card), row = at / 13 * 13;
        pair<int, int> best{-1, 0};
        for (int next : {(at + 13) % 52, (at + 39) % 52, row + (at + 1) % 13, row + (at + 12) % 13})
          if (!used.count(next)) best = max(best, {costs[next / 13][next % 13], games % 2 ? next : -next});
        card = names[abs(best.second)];
      }
      if (!used.insert(place(card)).second) return 1;
      cout << card << ' ';
    }
    cout << endl;
  }
})";

TEST(HelaniSubmission, PlaysWholeGamesAtTheIdealOrBetter) {
  Random random(1);
  std::vector<helani::Deal> deals{sample_deal(), level_deal(2, 1)};
  for (int i = 0; i < 30; ++i)
    deals.push_back(random_deal(random, std::array{Costs::wide, Costs::small, Costs::few}[i % 3]));
  std::string input;
  for (const helani::Deal& deal : deals) append_deal(input, deal);
  const Shell shell;
  shell.write("driver.cpp", kContestDriver);
  const Ran ran = shell.run(
      "cardsmith helani submission > helani.cpp && c++ -std=c++17 -O2 driver.cpp -o game && ./game",
      input);
  ASSERT_EQ(ran.status, 0) << ran.err;
  std::istringstream paths(ran.out);
  for (const helani::Deal& deal : deals) {
    std::string path;
    std::getline(paths, path);
    helani::Game game(deal);
    for (const Card card : cards_named(path)) game.play(card);
    EXPECT_EQ(game.status(), helani::Status::finished);
    EXPECT_FALSE(helani::is_better(helani::solve(deal).outcome, game.total())) << path;
  }
}

}  // namespace
}  // namespace cardsmith::testing
