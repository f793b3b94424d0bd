#include "games/helani/judge/package.hpp"

#include <sstream>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/helani/solver.hpp"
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

}  // namespace

judge::Package package(std::uint64_t seed) {
  const std::vector<Case> cases = suite(seed, false);
  judge::Package files = judge::package_of("helani", cases);
  files["data/sample/1.interaction"] = interaction(cases.front().input);
  return files;
}

}  // namespace cardsmith::helani
