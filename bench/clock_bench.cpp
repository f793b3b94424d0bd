#include <algorithm>
#include <thread>

#include "cardsmith/clock/numbered.hpp"
#include "games/clock/bulk/simulation.hpp"
#include "games/clock/bulk/solve.hpp"
#include "games/clock/writer.hpp"
#include "side_by_side.hpp"
#include "support/deals.hpp"
#include "support/oracles.hpp"

namespace cardsmith::bench {
namespace {

constexpr int kDecks = 200'000;

int all_cores() { return static_cast<int>(std::thread::hardware_concurrency()); }

const std::vector<clock::Deck>& decks() {
  static const auto all = [] {
    Random random(1);
    std::vector<clock::Deck> made;
    while (made.size() < kDecks) made.push_back(testing::random_deck(random));
    return made;
  }();
  return all;
}

/// The decks as text, with `between` ending each row but a deck's last, which `after` ends.
std::string file_of_decks(std::string_view between = "\n", std::string_view after = "\n") {
  std::string file;
  for (const clock::Deck& deck : decks()) {
    std::string rows;
    append_deal(rows, deck);
    for (int row = 0; row < 4; ++row)
      file.append(rows, row * 39, 38).append(row < 3 ? between : after);
  }
  return file;
}

auto solving(const std::string& file, const clock::BulkOptions& options = {}) {
  return [&file, options] {
    clock::solve_decks(text::source_of(file), options, [](std::string_view) {});
  };
}

auto oracle(clock::Rules rules) {
  return [rules] {
    for (const clock::Deck& deck : decks())
      benchmark::DoNotOptimize(testing::plain_clock(deck.cards(), rules));
  };
}

/// Reading, checking, playing and writing, against an oracle that only plays.
void clock_vs_oracle(benchmark::State& state, const clock::BulkOptions& options) {
  const std::string file = file_of_decks();
  state.SetLabel(std::string(options.kernel.name));
  side_by_side(state, kDecks, solving(file, options), oracle(options.rules));
}

void clock_vs_clean_file(benchmark::State& state, std::string_view between,
                         std::string_view after) {
  const std::string file = file_of_decks(between, after);
  const std::string clean = file_of_decks();
  side_by_side(state, kDecks, solving(file), solving(clean));
}

void simulation_vs_oracle(benchmark::State& state, clock::Rules rules, int jobs) {
  side_by_side(
      state, kDecks,
      [&] {
        clock::simulate({kDecks, 1, rules}, jobs, [](const clock::Tally&) {});
      },
      oracle(rules));
}

void clock_numbered_deck(benchmark::State& state) {
  for (std::uint64_t number = 32'000; state.KeepRunning(); ++number)
    benchmark::DoNotOptimize(clock::numbered_deck(number));
}

BENCHMARK_CAPTURE(clock_vs_oracle, one_thread, {});
BENCHMARK_CAPTURE(clock_vs_oracle, all_cores, {.jobs = all_cores()});
BENCHMARK_CAPTURE(clock_vs_oracle, portable, {.kernel = clock::portable_kernel()});
BENCHMARK_CAPTURE(clock_vs_oracle, relaxed, {.rules = clock::Rules::relaxed});
BENCHMARK_CAPTURE(clock_vs_clean_file, crlf, "\r\n", "\r\n");
BENCHMARK_CAPTURE(clock_vs_clean_file, trailing_blanks, "  \n", "  \n");
BENCHMARK_CAPTURE(clock_vs_clean_file, one_line_decks, " ", "\n");
BENCHMARK_CAPTURE(clock_vs_clean_file, general_reader, ",", "\n");
BENCHMARK_CAPTURE(simulation_vs_oracle, one_thread, clock::Rules::classic, 1);
BENCHMARK_CAPTURE(simulation_vs_oracle, all_cores, clock::Rules::classic, all_cores());
BENCHMARK_CAPTURE(simulation_vs_oracle, relaxed, clock::Rules::relaxed, 1);
BENCHMARK(clock_numbered_deck);

}  // namespace
}  // namespace cardsmith::bench
