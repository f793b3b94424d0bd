#include "cardsmith/clock/trace.hpp"

#include <stdexcept>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/piles.hpp"

namespace cardsmith::clock {
namespace {

std::vector<std::vector<Rank>> loops_of_bottom_cards(const Deck& deck) {
  const auto next = [&](Rank pile) { return deck.dealt(pile, kPileSize - 1).rank(); };
  std::vector<std::vector<Rank>> loops;
  for (const Rank first : kHours) {
    // Stopping at any earlier hour lists each loop once.
    std::vector<Rank> walk{first};
    Rank pile = next(first);
    for (; pile > first && pile != kCentre && walk.size() < kHours.size(); pile = next(pile)) {
      walk.push_back(pile);
    }
    if (pile == first) loops.push_back(walk);
  }
  return loops;
}

Trace record(const Deck& deck, Rules rules, std::optional<Rank> draw) {
  Trace story;
  const auto note = [&](Rank from, Card card) { story.moves.push_back({from, card}); };
  Piles piles(deck);
  piles.play_from(kCentre, note);
  story.classic_moves = piles.result().exposed;
  for (const Rank hour : kHours) {
    if (rules == Rules::relaxed && piles.face_down(hour) > 0) {
      story.draws.push_back(piles.played_from(hour).result());
    }
  }
  if (draw) {
    if (piles.face_down(*draw) == 0) {
      throw std::invalid_argument("pile " + face(*draw) + " has no card face down to draw");
    }
    piles.play_from(*draw, note);
  }
  story.result = piles.result();
  for (const Rank hour : kHours) {
    for (int depth = kPileSize - piles.face_down(hour); depth < kPileSize; ++depth) {
      story.face_down[index(hour)].push_back(deck.dealt(hour, depth));
    }
  }
  story.loops = loops_of_bottom_cards(deck);
  return story;
}

}  // namespace

Trace trace(const Deck& deck, Rules rules) { return record(deck, rules, solve(deck, rules).draw); }

Trace trace_with_draw(const Deck& deck, Rank draw) { return record(deck, Rules::relaxed, draw); }

}  // namespace cardsmith::clock
