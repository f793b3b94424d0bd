#include <gtest/gtest.h>

#include <atomic>

#include "cardsmith/golf/rules.hpp"
#include "cardsmith/patience/search/budget.hpp"
#include "cardsmith/pyramid/games.hpp"
#include "games/patience/bulk/census.hpp"
#include "games/patience/bulk/solve.hpp"
#include "games/patience/writer.hpp"

namespace cardsmith::patience {
namespace {

TEST(PatienceBatch, GivesTheSameAnswersOnAnyThreads) {
  for (const Rules* const rules : {&golf::tripeaks(), &pyramid::rules()}) {
    std::string out;
    SolverPool pool({.jobs = 4});
    const SolveOptions options{*rules};
    answer_boards(
        {1, 40}, *rules, solving(options, pool), pool.threads(),
        [&](std::string_view part) { out += part; }, [](std::uint64_t) {});
    std::string expected;
    for (int number = 1; number <= 40; ++number) {
      const Game game(*rules, number);
      append_answer(expected, game, solve(game));
    }
    EXPECT_EQ(out, expected);
  }
}

/// A game whose search needs so many bytes, which is more than half of the room.
class Hungry : public golf::Rules {
 public:
  explicit Hungry(std::uint64_t bytes)
      : Rules(golf::black_hole().shape(), golf::Variant::relaxed), bytes_(bytes) {}

  std::optional<Line> search(const Position& /*position*/, Goal /*goal*/,
                             Budget& budget) const override {
    budget.reserve(bytes_);
    EXPECT_EQ(++at_once_, 1) << "there is room for only one";
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    --at_once_;
    return std::nullopt;
  }

 private:
  std::uint64_t bytes_;
  mutable std::atomic<int> at_once_ = 0;
};

TEST(SolverPool, LetsHardDealsWaitForAllTheRoom) {
  for (const auto& [megabytes, expected] :
       {std::pair{800, Census{.lost = 30}}, {1000, Census{.unknown = 30}}}) {
    const Hungry rules(std::uint64_t{1} * megabytes << 20);
    SolverPool pool({.jobs = 8, .megabytes = 1024});
    EXPECT_EQ(take_census(
                  30, [&](std::uint64_t i) { return pool.decide(Game(rules, i + 1)).outcome(); },
                  pool.threads(), [](const Census&) {}),
              expected);
    EXPECT_EQ(pool.short_of(Shortage::bytes), expected.unknown);
  }
}

}  // namespace
}  // namespace cardsmith::patience
