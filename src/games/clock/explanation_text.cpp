#include "games/clock/explanation_text.hpp"

#include <fmt/format.h>

#include "cardsmith/cards/names.hpp"
#include "games/clock/face_text.hpp"
#include "games/clock/links.hpp"
#include "games/clock/phrases.hpp"

namespace cardsmith::clock {
namespace {

using namespace draw;

void show_moves(Screen& screen, const Trace& trace, std::size_t from, std::size_t to) {
  constexpr std::size_t kPerLine = 10;
  for (std::size_t move = from; move < to; ++move) {
    const std::size_t place = (move - from) % kPerLine;
    screen.put(2 + 7 * place, fmt::format("{:>2}", move + 1), Tone::faint);
    screen.put(5 + 7 * place, rank_first(trace.moves[move].card));
    if (place + 1 == kPerLine || move + 1 == to) screen.end_line();
  }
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

void show_link(Screen& screen, Move link, std::string_view leads = "leads") {
  screen.put(0, fmt::format("{:>12}  {} {} to {}", pile_name(link.from), rank_first(link.card),
                            leads, pile_name(link.card.rank())));
  screen.end_line();
}

}  // namespace

void show_draws(Screen& screen, const Trace& trace) {
  screen.paragraph("After the fourth king, each possible draw leads to (* is the best):");
  for (const Result& draw : trace.draws) {
    const bool taken = draw.draw == trace.result.draw;
    screen.put(
        0, fmt::format("{} {:>10}  {}", taken ? '*' : ' ', pile_name(*draw.draw), describe(draw)),
        taken ? Tone::cyan : Tone::plain);
    screen.end_line();
  }
}

void show_reason(Screen& screen, const Deck& deck, const Trace& trace) {
  screen.end_line();
  if (trace.loops.empty()) {
    screen.paragraph("It is won because the bottom cards lead from every pile to the centre.");
    for (const Move way : ways_to_centre(deck)) show_link(screen, way);
    return;
  }
  screen.paragraph(fmt::format(
      "{}: these bottom cards lead round {}, never to the centre.",
      trace.result.draw ? "It is lost without the draw" : "It is lost",
      trace.loops.size() == 1 ? "a loop" : fmt::format("{} loops", trace.loops.size())));
  for (const std::vector<Rank>& loop : trace.loops) {
    if (&loop != trace.loops.data()) screen.end_line();
    for (const Rank pile : loop)
      show_link(screen, bottom_card(deck, pile), pile == loop.back() ? "leads back" : "leads");
  }
}

void show_explanation(Screen& screen, const Deck& deck, const Trace& trace) {
  screen.paragraph(describe(trace.result));
  screen.end_line();
  show_face(screen, deck, trace);
  screen.end_line();
  screen.paragraph("The moves, from the centre. Each card's rank names the pile of the next:");
  show_moves(screen, trace, 0, trace.classic_moves);
  if (trace.result.draw) {
    screen.end_line();
    show_draws(screen, trace);
    screen.end_line();
    screen.paragraph(fmt::format("Play goes on from {}:", pile_name(*trace.result.draw)));
    show_moves(screen, trace, trace.classic_moves, trace.moves.size());
  }
  if (!trace.result.won()) show_face_down(screen, trace);
  show_reason(screen, deck, trace);
}

}  // namespace cardsmith::clock
