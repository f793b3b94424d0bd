#include "games/clock/face_text.hpp"

#include <fmt/format.h>

#include <initializer_list>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::clock {
namespace {

using namespace draw;

struct Spot {
  Rank pile;
  std::size_t column;
};

std::string label_of(Rank pile) {
  if (pile == kCentre) return "centre (K)";
  const std::string hour = std::to_string(index(pile) + 1);
  return hour == face(pile) ? hour : fmt::format("{} ({})", hour, face(pile));
}

/// `put_cards(spot)` writes a pile on the line below its label.
void show_spots(Screen& screen, const auto& put_cards) {
  const auto row = [&](std::initializer_list<Spot> spots, bool has_gap_below) {
    for (const Spot spot : spots) {
      const std::string label = label_of(spot.pile);
      screen.put(spot.column + 6 - label.size() / 2, label, Tone::bold);
    }
    screen.end_line();
    for (const Spot spot : spots) put_cards(spot);
    screen.end_line();
    if (has_gap_below) screen.end_line();
  };
  row({{Rank::queen, 32}}, false);
  row({{Rank::jack, 17}, {Rank::ace, 47}}, true);
  row({{Rank::ten, 6}, {Rank::two, 58}}, true);
  row({{Rank::nine, 2}, {Rank::king, 32}, {Rank::three, 62}}, true);
  row({{Rank::eight, 6}, {Rank::four, 58}}, true);
  row({{Rank::seven, 17}, {Rank::five, 47}}, false);
  row({{Rank::six, 32}}, true);
}

}  // namespace

void show_face(Screen& screen, const Deck& deck, const Trace& trace) {
  show_spots(screen, [&](Spot spot) {
    const int exposed = kPileSize - static_cast<int>(trace.face_down[index(spot.pile)].size());
    for (int depth = 0; depth < kPileSize; ++depth) {
      const bool closes = depth >= exposed && depth == kPileSize - 1;
      screen.put(spot.column + 3 * depth,
                 fmt::format("{}{}{}", depth == exposed ? '[' : ' ',
                             rank_first(deck.dealt(spot.pile, depth)), closes ? "]" : ""),
                 depth < exposed ? Tone::plain : Tone::magenta);
    }
  });
  screen.paragraph(trace.result.won()
                       ? "Piles are as dealt, top card first."
                       : "Piles are as dealt, top card first. Cards in [ ] stay face down.",
                   Tone::faint);
}

void show_face(Screen& screen, const Game& game) {
  show_spots(screen, [&](Spot spot) {
    for (std::size_t left = game.face_down(spot.pile).size(); left > 0; --left)
      screen.put(spot.column, " ##", Tone::faint);
    for (const Card card : game.face_up(spot.pile)) {
      screen.put(spot.column, ' ' + rank_first(card),
                 card == game.moves().back().card ? Tone::cyan : Tone::plain);
    }
  });
}

}  // namespace cardsmith::clock
