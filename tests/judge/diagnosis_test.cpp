// Solutions that misread a statement, each written apart from the judge's own references.
#include "judge/diagnosis.hpp"

#include <algorithm>
#include <array>

#include "judge/judged.hpp"

namespace cardsmith::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

TEST(Suspects, NameTheFewestMisreadingsUnlessThereAreRivals) {
  static constexpr std::array kKnown{judge::Misreading{1, "a", "", ""},
                                     judge::Misreading{2, "b", "", ""},
                                     judge::Misreading{4 | 8, "c", "", ""}};
  const auto named = [](const std::vector<judge::Reading>& fitting) {
    judge::Suspects suspects(kKnown);
    suspects.keep_if([&](auto reading) { return std::ranges::count(fitting, reading) > 0; });
    std::string names;
    for (const judge::Misreading& each : suspects.diagnosis()) names += each.name;
    return names;
  };
  EXPECT_EQ(named({}), "");
  EXPECT_EQ(named({0, 1}), "");
  EXPECT_EQ(named({1, 2}), "");
  EXPECT_EQ(named({3}), "ab");
  EXPECT_EQ(named({3, 4, 5, 8, 12}), "c");
}

TEST(Diagnosis, NamesEachMisreadingOfClock) {
  const Shell shell;
  for (const auto& [edit, causes] : std::vector<std::pair<std::string, json::array_t>>{
           {R"(s/\[::-1\]//)", {"wrong-end"}},
           {"s/pop()/pop(0)/", {"bottom-of-pile"}},
           {R"(s/\[::-1\]//; s/pop()/pop(0)/)", {"wrong-end", "bottom-of-pile"}},
           {"s/A23456789TJQK/KA23456789TJQ/", {"centre-first"}},
           {"s/hour::13/4 * hour:4 * hour + 4/", {"four-at-a-time"}},
           {"s/:02}/}/", {"no-leading-zero"}},
           // The wrong end, but not for every deck.
           {R"(s/\[::-1\]/[::1 if first < 520 else -1]/)", {}}}) {
    shell.write("right.py",
                project_file("src/games/clock/contest/submissions/accepted/deal_and_play.py"));
    shell.run("sed '" + edit +
              "' right.py > a.py; cardsmith clock deal --number 1 --count 400 > decks");
    const Judged judged = judge_with(shell, "clock", "--deals decks a.py");
    EXPECT_EQ(judged.summary["failure"]["causes"], causes) << edit;
    EXPECT_EQ(judged.summary["failure"]["diagnosis"].is_null(), causes.empty());
  }
}

TEST(Diagnosis, StatesTheRuleInTheReport) {
  const Shell shell;
  shell.run("sed 's/pop(0)/pop()/' examples/solutions/clock.py > a.py");
  const char* const rule = "the last card dealt to a pile is the first one exposed";
  EXPECT_THAT(shell.run("cardsmith clock judge --count 1 a.py").out,
              ::testing::AllOf(HasSubstr("Diagnosis: It draws from the bottom"), HasSubstr(rule)));
  EXPECT_THAT(judge_with(shell, "clock", "--count 1 a.py").summary["failure"]["diagnosis"],
              HasSubstr(rule));
}

TEST(Diagnosis, AMatchInOneCaseIsPutToTheTest) {
  const Shell shell;
  shell.run(R"(sed 's/pop(0)/pop()/' examples/solutions/clock.py > a.py
               python3 a.py < examples/clock.txt > answer)");
  const auto causes = [&](const std::string& solution) {
    return judge_with(shell, "clock", "--deals examples/clock.txt " + solution)
        .summary["failure"]["causes"];
  };
  EXPECT_EQ(causes("a.py"), json::array_t{"bottom-of-pile"});
  EXPECT_EQ(causes("-- cat answer"), json::array_t{});
}

struct UsualMistake {
  std::string words;
  const char* verdict;
  json::array_t causes;
};

TEST(Diagnosis, CatchesEachUsualMistakeInHelanisGameAndNamesOnlyMisreadings) {
  const Shell shell;
  shell.write("a.cpp", project_file("tests/judge/solutions/usual_mistakes.cpp"));
  ASSERT_EQ(shell.run("c++ -O2 -std=c++17 a.cpp").err, "");
  EXPECT_EQ(judge_with(shell, "helani", "-- ./a.out").verdict(), "accepted");
  for (const auto& [mistake, verdict, causes] :
       std::vector<UsualMistake>{{"ignores-helani", "suboptimal", {"ignores-helani"}},
                                 {"ignores-helani one-plan", "illegal-move", {"ignores-helani"}},
                                 {"takes-end", "suboptimal", {"helani-takes-end"}},
                                 {"takes-end one-plan", "runtime-error", {"helani-takes-end"}},
                                 {"no-wrap 12", "suboptimal", {"no-rank-wrap"}},
                                 {"no-wrap -12", "suboptimal", {"no-rank-wrap"}},
                                 {"one-row", "illegal-move", {"no-rank-wrap"}},
                                 {"no-wrap 39", "suboptimal", {"no-suit-wrap"}},
                                 {"no-wrap -39", "suboptimal", {"no-suit-wrap"}},
                                 {"any-count", "suboptimal", {"skips-fewest-cards"}},
                                 {"any-count cheapest", "suboptimal", {"skips-fewest-cards"}},
                                 {"any-count pack-order", "suboptimal", {"skips-fewest-cards"}},
                                 {"slows-down", "time-limit", {"needs-pruning"}},
                                 {"reuses", "illegal-move", {}},
                                 {"dead-end", "dead-end", {}},
                                 {"gives-up 29", "suboptimal", {}}}) {
    const Judged judged = judge_with(shell, "helani", "-- ./a.out " + mistake);
    // Only the fixed cases count: they catch it whatever the seed.
    const auto catches = [wanted = std::string(verdict)](const json& line) {
      return line["verdict"] == wanted && !line["name"].get<std::string>().starts_with("random");
    };
    EXPECT_TRUE(std::ranges::any_of(judged.cases, catches)) << mistake << judged.summary;
    EXPECT_EQ(judged.summary["failure"]["causes"], causes) << mistake;
  }
}

TEST(Diagnosis, KnowsATableOfDistancesThatIgnoresHelani) {
  const Shell shell;
  shell.write("a.py", project_file("examples/solutions/cheapest.py"));
  // The cheapest card, once each cost includes the cheapest way on from there.
  shell.run(R"(sed -i 's/goal if goal in free else //' a.py; cat >> a.py <<'END'
def start_game(*deal, read=start_game):
    read(*deal)
    own = dict(cost)
    cost.update({card: own[card] if card == goal else 1e9 for card in own})
    for card in 30 * [card for card in own if card != goal]:
        s, r = SUITS.index(card[0]), RANKS.index(card[1:])
        near = SUITS[s - 1] + card[1:], SUITS[s - 3] + card[1:], card[0] + RANKS[r - 1], card[0] + RANKS[r - 12]
        cost[card] = own[card] + 0.01 + min(cost[other] for other in near)
END)");
  EXPECT_EQ(judge_with(shell, "helani", "a.py").summary["failure"]["causes"],
            json::array_t{"ignores-helani"});
}

TEST(Diagnosis, DoesNotBlamePruningAfterABadPickOrNone) {
  const Shell shell;
  const auto failure = [&](const std::string& pick) {
    return judge_with(shell, "helani",
                      "--deals examples/helani.txt --time-limit 0.1 -- sh -c 'echo " + pick +
                          "; while :; do :; done'")
        .summary["failure"];
  };
  EXPECT_THAT(failure("S10")["diagnosis"], HasSubstr("needs pruning"));
  EXPECT_EQ(failure("D9")["diagnosis"], nullptr);
  const json silent = failure("");
  EXPECT_EQ(silent["diagnosis"], nullptr);
  EXPECT_THAT(silent["reason"], HasSubstr("a loop never ends, or its search needs pruning"));
}

}  // namespace
}  // namespace cardsmith::testing
