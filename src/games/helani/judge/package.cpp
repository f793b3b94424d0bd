#include "games/helani/judge/package.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <sstream>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/cards/random.hpp"
#include "cardsmith/helani/solver.hpp"
#include "games/helani/contest/statement.hpp"
#include "games/helani/judge/suite.hpp"

namespace cardsmith::helani {
namespace {

/// The best game: what the judge says after "<", and what the solution says after ">".
std::string interaction(const Deal& deal) {
  std::string text;
  std::istringstream opening(input_text(deal));
  for (std::string line; std::getline(opening, line);) text += '<' + line + '\n';
  const std::vector<Card> path = solve(deal).path;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const bool hers = i % 2 == 0;
    if (!hers || path[i] != deal.end()) text += (hers ? '<' : '>') + suit_first(path[i]) + '\n';
  }
  return text;
}

/// The most cards in a best path of each group. The statement has the same table.
constexpr std::array kLongestInGroup{5, 9, 15, kCards};

int best_length(const Deal& deal, Solver& solver) {
  return solver.outcome(Game(deal)).value().cards;
}

/// The same game at another place on the grid, which may also be mirrored.
Deal moved(const Deal& deal, Random& random) {
  const std::array<int, 4> draws{random.below(kSuits), random.below(kRanks), random.below(2),
                                 random.below(2)};
  const auto move = [&](Card card) {
    const int suit = draws[0] + (draws[2] == 0 ? index(card.suit()) : kSuits - index(card.suit()));
    const int rank = draws[1] + (draws[3] == 0 ? index(card.rank()) : kRanks - index(card.rank()));
    return Card::from_index(suit % kSuits * kRanks + rank % kRanks);
  };
  Deal::Costs costs{};
  for (const Card card : CardSet::pack()) costs[move(card).index()] = deal.cost(card);
  return {move(deal.start()), move(deal.end()), costs};
}

/// A new deal whose best path is as long. Long paths are too rare to be drawn at random, so this
/// redraws one cost at a time, and keeps each change that leaves the length as it was.
Deal like(const Deal& old, Random& random, Solver& solver) {
  constexpr int kDraws = 20 * kCards;
  const int highest = std::ranges::max(old.costs());
  const int length = best_length(old, solver);
  Deal deal = moved(old, random);
  for (int draw = 0; draw < kDraws; ++draw) {
    Deal::Costs costs = deal.costs();
    costs[draw % kCards] = 1 + random.below(highest);
    const Deal next(deal.start(), deal.end(), costs);
    if (!contest::has_ties(next) && best_length(next, solver) == length) deal = next;
  }
  return deal;
}

}  // namespace

judge::Package package(std::uint64_t seed) {
  const std::vector<Case> known = suite(judge::kPublicSeed, false);
  const auto is_public = [&](const Deal& deal) {
    return std::ranges::count(known, deal, &Case::input) > 0;
  };
  Solver solver;
  Random random(~seed);
  std::vector<judge::Test> tests;
  for (auto [name, deal] : suite(seed, false)) {
    if (seed != judge::kPublicSeed && !tests.empty() && is_public(deal)) {
      deal = like(deal, random, solver);
      name = fmt::format("a path of {} cards", best_length(deal, solver));
    }
    const auto* const group = std::ranges::lower_bound(kLongestInGroup, best_length(deal, solver));
    tests.push_back({name, input_text(deal), answer_text(deal),
                     fmt::format("group{}", group - kLongestInGroup.begin() + 1)});
  }
  judge::Package files = judge::package_of("helani", tests, seed);
  files["data/sample/1.interaction"] = interaction(known.front().input);
  for (const judge::Test& test : std::span(tests).subspan(1)) {
    files[fmt::format("data/secret/{}/testdata.yaml", test.group)] = "grader_flags: min\n";
  }
  return files;
}

}  // namespace cardsmith::helani
