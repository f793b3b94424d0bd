#include "games/clock/explanation_text.hpp"

#include <fmt/format.h>

#include <initializer_list>

#include "cardsmith/cards/names.hpp"
#include "games/clock/phrases.hpp"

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

void show_piles(Screen& screen, std::initializer_list<Spot> row, const Deck& deck,
                const Trace& trace) {
  for (const Spot spot : row) {
    const std::string label = label_of(spot.pile);
    screen.put(spot.column + 6 - label.size() / 2, label, Tone::bold);
  }
  screen.end_line();
  for (const Spot spot : row) {
    const int exposed = kPileSize - static_cast<int>(trace.face_down[index(spot.pile)].size());
    for (int depth = 0; depth < kPileSize; ++depth) {
      const bool closes = depth >= exposed && depth == kPileSize - 1;
      screen.put(spot.column + 3 * depth,
                 fmt::format("{}{}{}", depth == exposed ? '[' : ' ',
                             rank_first(deck.dealt(spot.pile, depth)), closes ? "]" : ""),
                 depth < exposed ? Tone::plain : Tone::magenta);
    }
  }
  screen.end_line();
}

void show_face(Screen& screen, const Deck& deck, const Trace& trace) {
  const auto row = [&](std::initializer_list<Spot> spots) {
    show_piles(screen, spots, deck, trace);
  };
  row({{Rank::queen, 32}});
  row({{Rank::jack, 17}, {Rank::ace, 47}});
  screen.end_line();
  row({{Rank::ten, 6}, {Rank::two, 58}});
  screen.end_line();
  row({{Rank::nine, 2}, {Rank::king, 32}, {Rank::three, 62}});
  screen.end_line();
  row({{Rank::eight, 6}, {Rank::four, 58}});
  screen.end_line();
  row({{Rank::seven, 17}, {Rank::five, 47}});
  row({{Rank::six, 32}});
  screen.end_line();
  screen.paragraph(trace.result.won()
                       ? "Piles are as dealt, top card first."
                       : "Piles are as dealt, top card first. Cards in [ ] stay face down.",
                   Tone::faint);
}

void show_moves(Screen& screen, const Trace& trace, std::size_t from, std::size_t to) {
  constexpr std::size_t kPerLine = 10;
  for (std::size_t move = from; move < to; ++move) {
    const std::size_t place = (move - from) % kPerLine;
    screen.put(2 + 7 * place, fmt::format("{:>2}", move + 1), Tone::faint);
    screen.put(5 + 7 * place, rank_first(trace.moves[move].card));
    if (place + 1 == kPerLine || move + 1 == to) screen.end_line();
  }
}

void show_draws(Screen& screen, const Trace& trace) {
  screen.end_line();
  screen.paragraph("After the fourth king, each possible draw leads to (* is the best):");
  for (const Result& draw : trace.draws) {
    const bool taken = draw.draw == trace.result.draw;
    screen.put(
        0, fmt::format("{} {:>10}  {}", taken ? '*' : ' ', pile_name(*draw.draw), describe(draw)),
        taken ? Tone::cyan : Tone::plain);
    screen.end_line();
  }
  screen.end_line();
  screen.paragraph(fmt::format("Play goes on from {}:", pile_name(*trace.result.draw)));
  show_moves(screen, trace, trace.classic_moves, trace.moves.size());
}

void show_face_down(Screen& screen, const Trace& trace) {
  screen.end_line();
  screen.paragraph("Left face down:");
  for (int pile = 0; pile < kRanks; ++pile) {
    if (trace.face_down[pile].empty()) continue;
    screen.put(0, fmt::format("{:>12} ", pile_name(static_cast<Rank>(pile))));
    for (const Card card : trace.face_down[pile]) screen.put(0, ' ' + rank_first(card));
    screen.end_line();
  }
}

void show_loops(Screen& screen, const Deck& deck, const Trace& trace) {
  screen.end_line();
  if (trace.loops.empty()) {
    screen.paragraph("It is won because the bottom cards lead from every pile to the centre.");
    return;
  }
  screen.paragraph(fmt::format(
      "{}: these bottom cards lead round {}, never to the centre.",
      trace.result.draw ? "It needs a draw" : "It is lost",
      trace.loops.size() == 1 ? "a loop" : fmt::format("{} loops", trace.loops.size())));
  for (const std::vector<Rank>& loop : trace.loops) {
    if (&loop != trace.loops.data()) screen.end_line();
    for (const Rank pile : loop) {
      const Card bottom = deck.dealt(pile, kPileSize - 1);
      screen.put(0, fmt::format("{:>12}  {} leads {}to {}", pile_name(pile), rank_first(bottom),
                                pile == loop.back() ? "back " : "", pile_name(bottom.rank())));
      screen.end_line();
    }
  }
}

}  // namespace

void show_explanation(Screen& screen, const Deck& deck, const Trace& trace) {
  screen.paragraph(describe(trace.result));
  screen.end_line();
  show_face(screen, deck, trace);
  screen.end_line();
  screen.paragraph("The moves, from the centre. Each card's rank names the pile of the next:");
  show_moves(screen, trace, 0, trace.classic_moves);
  if (trace.result.draw) show_draws(screen, trace);
  if (!trace.result.won()) show_face_down(screen, trace);
  show_loops(screen, deck, trace);
}

}  // namespace cardsmith::clock
