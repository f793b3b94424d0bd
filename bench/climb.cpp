// usage: cardsmith_climb STEPS SEED < deals > harder-deals
//
// Hill-climbs each of Helani's deals towards the longest search for the contest submission. A step
// changes a few cards, and is kept unless the search gets shorter. Searches are measured in nodes,
// so a seed gives the same deals on every machine. Helani takes the first of tied cards.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <string>

#include "games/helani/reader.hpp"
#include "games/helani/writer.hpp"
#include "helani_player.hpp"
#include "support/deals.hpp"

namespace cardsmith::bench {
namespace {

using helani::Deal;

/// Ties make a deal hard, so most new costs are equal or close to one that is already there.
Deal with_one_change(const Deal& deal, Random& random) {
  constexpr int kContestMaxCost = 100'000;
  Deal::Costs costs = deal.costs();
  const Card card = testing::random_card(random, CardSet::pack() - deal.start() - deal.end());
  switch (random.below(20)) {
    case 0:
      return {card, deal.end(), costs};
    case 1:
      return {deal.start(), card, costs};
    default:
      int& cost = costs[random.below(kCards)];
      const std::array choices{
          costs[card.index()], costs[card.index()],           cost - 1,       cost + 1, 0,
          random.below(20),    random.below(kContestMaxCost), kContestMaxCost};
      cost = std::clamp(choices[random.below(choices.size())], 0, kContestMaxCost);
      return {deal.start(), deal.end(), costs};
  }
}

Deal climb(Deal deal, int steps, Random& random) {
  std::uint64_t most_nodes = play_whole_game(deal).nodes;
  for (int step = 0; step < steps; ++step) {
    Deal next = with_one_change(deal, random);
    while (random.below(2) == 0) next = with_one_change(next, random);
    const std::uint64_t nodes = play_whole_game(next).nodes;
    if (nodes >= most_nodes) deal = next;
    most_nodes = std::max(most_nodes, nodes);
  }
  return deal;
}

int whole_number(std::string_view word) {
  int number = -1;
  const char* const end = word.data() + word.size();
  if (std::from_chars(word.data(), end, number).ptr == end && number >= 0) return number;
  throw std::invalid_argument(fmt::format("\"{}\" is not a number from 0 to 2147483647", word));
}

void climb_each(std::string_view deals, int steps, Random random) {
  helani::Reader reader(text::source_of(deals, "standard input"));
  while (const auto each = reader.next()) {
    const Deal deal = climb(each->deal, steps, random);
    std::string text;
    append_deal(text, deal);
    if (!(std::cout << text << std::flush)) throw std::runtime_error("cannot write the deals");
    const Effort effort = play_whole_game(deal);
    fmt::print(stderr, "{} nodes, {:.0f} ms\n", effort.nodes, effort.milliseconds);
  }
}

}  // namespace
}  // namespace cardsmith::bench

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("expected two arguments");
  const int steps = cardsmith::bench::whole_number(argv[1]);
  const cardsmith::Random random(cardsmith::bench::whole_number(argv[2]));
  cardsmith::bench::climb_each(std::string(std::istreambuf_iterator(std::cin), {}), steps, random);
} catch (const std::exception& error) {
  std::cerr << error.what() << "\nusage: cardsmith_climb STEPS SEED < deals > harder-deals\n";
  return 2;
}
