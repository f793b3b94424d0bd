#include "support/oracles.hpp"

#include <algorithm>
#include <array>

namespace cardsmith::testing {
namespace {

struct ClockGame {
  std::array<std::vector<Card>, 13> piles;
  int exposed = 0;
  Card last;

  void play_from(int pile) {
    while (!piles[pile].empty()) {
      last = piles[pile].back();
      piles[pile].pop_back();
      ++exposed;
      pile = last.index() % 13;
    }
  }

  std::string answer() const {
    return (exposed < 10 ? "0" : "") + std::to_string(exposed) + ',' +
           "A23456789TJQK"[last.index() % 13] + "DCHS"[last.index() / 13];
  }
};

struct HelaniGame {
  const helani::Deal& deal;
  helani::Rules rules;
  std::vector<Card> path;
  std::uint64_t nodes = 0;

  std::vector<Card> picks(bool helanis_turn) const {
    const int suit = path.back().index() / 13;
    const int rank = path.back().index() % 13;
    std::vector<Card> free;
    for (const int next : {suit * 13 + (rank + 1) % 13, suit * 13 + (rank + 12) % 13,
                           (suit + 1) % 4 * 13 + rank, (suit + 3) % 4 * 13 + rank}) {
      if (std::count(path.begin(), path.end(), Card::from_index(next)) == 0)
        free.push_back(Card::from_index(next));
    }
    std::sort(free.begin(), free.end());
    if (!helanis_turn || rules.opponent == helani::Opponent::perfect || free.empty()) return free;
    int top = 0;
    for (const Card card : free) top = std::max(top, deal.cost(card));
    std::erase_if(free, [&](Card card) { return deal.cost(card) < top; });
    if (rules.ties == helani::Ties::first) return {free.front()};
    if (rules.ties == helani::Ties::last) return {free.back()};
    return free;
  }

  /// The outcome of best play if it beats `known`, and otherwise none.
  helani::Solution best(int cost, const helani::Outcome& known) {
    ++nodes;
    const helani::Total total{cost, static_cast<int>(path.size())};
    if (!helani::is_better(total, known)) return {};
    if (path.back() == deal.end()) return {total, path};
    const bool helanis_turn = path.size() % 2 == 0 && rules.opponent != helani::Opponent::none;
    helani::Solution chosen;
    for (const Card pick : picks(helanis_turn)) {
      path.push_back(pick);
      const helani::Solution next =
          best(cost + deal.cost(pick), chosen.outcome && !helanis_turn ? chosen.outcome : known);
      path.pop_back();
      if (helanis_turn && !next.outcome) return {};
      if (next.outcome &&
          (!helanis_turn || !chosen.outcome || helani::is_better(chosen.outcome, next.outcome)))
        chosen = next;
    }
    return chosen;
  }
};

}  // namespace

std::string plain_clock(const clock::Deck::Cards& cards, clock::Rules rules) {
  ClockGame game;
  for (int dealt = 0; dealt < 52; ++dealt) game.piles[dealt % 13].push_back(cards[51 - dealt]);
  game.play_from(12);
  if (rules == clock::Rules::classic) return game.answer();
  ClockGame best = game;
  char draw = '-';
  for (int pile = 0; pile < 12; ++pile) {
    ClockGame tried = game;
    tried.play_from(pile);
    if (tried.exposed > best.exposed) best = tried, draw = "A23456789TJQ"[pile];
  }
  return best.answer() + ',' + draw;
}

helani::Solution plain_helani(const helani::Deal& deal, helani::Rules rules,
                              const std::vector<Card>& path, std::uint64_t* nodes) {
  int cost = 0;
  for (std::size_t i = rules.count_start ? 0 : 1; i < path.size(); ++i) cost += deal.cost(path[i]);
  HelaniGame game{deal, rules, path};
  const helani::Solution solution = game.best(cost, std::nullopt);
  if (nodes != nullptr) *nodes += game.nodes;
  return solution.outcome ? solution : helani::Solution{std::nullopt, path};
}

}  // namespace cardsmith::testing
