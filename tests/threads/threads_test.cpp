#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <thread>

#include "cardsmith/clock/odds.hpp"
#include "games/clock/bulk/simulation.hpp"
#include "games/helani/bulk/solve.hpp"
#include "games/helani/writer.hpp"
#include "parallel/batches.hpp"

namespace cardsmith::clock {
namespace {

using parallel::OrderedMap;
using parallel::search_numbers;

constexpr auto kIgnore = [](const auto& /*progress*/) {};

TEST(OrderedMap, DeliversInOrderUpToTheFirstFailure) {
  for (const int jobs : {1, 2, 1000}) {
    std::vector<int> delivered;
    const auto run = [&] {
      OrderedMap<int> map(jobs, [&](int result) { delivered.push_back(result); });
      for (int i = 0; i < 500; ++i) {
        map.submit([i](int /*thread*/) {
          if (i == 400) throw std::runtime_error("failed");
          if (i % 7 == 0) std::this_thread::yield();
          return i;
        });
      }
      map.drain();
    };
    EXPECT_THROW(run(), std::runtime_error);
    std::vector<int> expected(400);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(delivered, expected);
  }
}

TEST(Batches, DeliverEveryItemBeforeOneThatFails) {
  for (const int jobs : {1, 3}) {
    std::uint64_t sum = 0;
    std::uint64_t count = 0;
    parallel::Batches<int, std::uint64_t> batches(
        jobs,
        [](std::uint64_t& part, int item, int /*thread*/) {
          if (item == 4001) throw std::runtime_error("failed");
          part += item;
        },
        [&](std::uint64_t part, std::uint64_t done) { sum += part, count = done; });
    const auto run = [&] {
      for (int item = 1; item <= 5000; ++item) batches.add(item);
      batches.flush();
    };
    EXPECT_THROW(run(), std::runtime_error);
    EXPECT_EQ(count, 4000);
    EXPECT_EQ(sum, 4000 * 4001 / 2);
  }
}

/// Long enough for any machine, and only ever spent if the test fails.
bool comes_true(const std::function<bool()>& condition) {
  for (int i = 0; i < 20'000 && !condition(); ++i)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return condition();
}

TEST(Batches, HoldNoItemBackBehindASlowOne) {
  for (const int jobs : {1, 3}) {
    std::atomic<std::uint64_t> delivered = 0;
    parallel::Batches<std::uint64_t, std::uint64_t> batches(
        jobs,
        [&](std::uint64_t& part, std::uint64_t item, int /*thread*/) {
          part = item != 700 || comes_true([&] { return delivered == 700; }) ? 1 : 0;
        },
        [&](std::uint64_t part, std::uint64_t /*done*/) { delivered += part; });
    batches.add_indices(1000);
    EXPECT_EQ(delivered, 1000);
  }
}

TEST(Batches, StopASlowItemWhenItsReaderHasGone) {
  for (const int jobs : {1, 3}) {
    bool was_stopped = false;
    const auto run = [&] {
      std::atomic<bool> is_slow = false;
      parallel::Batches<std::uint64_t, int> batches(
          jobs,
          [&](int& /*part*/, std::uint64_t item, int /*thread*/) {
            if (item != 700) return;
            is_slow = true;
            was_stopped = comes_true(parallel::is_abandoned);
          },
          [&](int /*part*/, std::uint64_t /*done*/) {
            if (is_slow) throw std::runtime_error("gone");
          });
      batches.add_indices(1000);
    };
    EXPECT_THROW(run(), std::runtime_error);
    EXPECT_TRUE(was_stopped);
  }
}

TEST(HelaniBatch, GivesTheSameAnswersOnAnyThreads) {
  const helani::DealOptions tied{.max_cost = 9, .allow_ties = true};
  std::string expected;
  for (int number = 1; number <= 600; ++number)
    append_answer(expected, helani::solve(helani::numbered_deal(number, tied)));
  for (const int jobs : {1, 4}) {
    std::string out;
    helani::solve_deals(
        {1, 600}, tied, {.jobs = jobs}, [&](std::string_view part) { out += part; }, kIgnore);
    EXPECT_EQ(out, expected);
  }
}

TEST(SearchNumbers, StopsAtTheLastNumber) {
  std::vector<std::string> found;
  search_numbers(
      {*DealNumber::parse("99999999999999999700"), 301}, 3,
      [](DealNumber number) { return number.value() % 200 == 0; },
      [&](DealNumber number, bool wanted) {
        if (wanted) found.push_back(number.to_string());
        return true;
      },
      kIgnore);
  EXPECT_EQ(found, (std::vector<std::string>{"99999999999999999800", "100000000000000000000"}));
}

TEST(Simulation, GoesOnFromAnyDeck) {
  const Tally whole = simulate({.decks = 70'000, .seed = 7}, 1, kIgnore);
  for (const std::uint64_t cut : {100, 65'536, 65'601}) {
    Tally sum = simulate({.decks = cut, .seed = 7}, 1, kIgnore);
    const Tally rest = simulate({.decks = 70'000 - cut, .seed = 7, .skipped = cut}, 2, kIgnore);
    for (int cards = 0; cards <= kCards; ++cards) sum.exposed[cards] += rest.exposed[cards];
    EXPECT_EQ(sum, whole) << cut;
  }
}

TEST(Simulation, DependsOnTheExperimentAlone) {
  const Experiment experiment{.decks = 140'001, .seed = 7};
  const Tally tally = simulate(experiment, 1, kIgnore);
  EXPECT_EQ(std::accumulate(tally.exposed.begin(), tally.exposed.end(), std::uint64_t{0}),
            experiment.decks);
  EXPECT_EQ(simulate(experiment, 3, kIgnore, portable_kernel()), tally);
  EXPECT_NE(simulate({.decks = 140'001, .seed = 8}, 1, kIgnore), tally);
}

TEST(Simulation, BearsOutTheExactOdds) {
  constexpr double kDecks = 200'000;
  const Tally tally = simulate({static_cast<std::uint64_t>(kDecks), 1, Rules::relaxed}, 2, kIgnore);
  const auto expect_near = [&](std::uint64_t hits, double chance) {
    EXPECT_NEAR(static_cast<double>(hits), kDecks * chance, 4.5 * std::sqrt(kDecks * chance));
  };
  for (int cards = 0; cards <= kCards; ++cards)
    expect_near(tally.exposed[cards], chance_to_expose(cards).to_double());
  expect_near(tally.fullest_pile_wins, chance_to_win(Rules::relaxed).to_double());
  expect_near(tally.best_draw_wins, 0.43);
}

}  // namespace
}  // namespace cardsmith::clock
