#include "games/clock/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/clock/dial.hpp"
#include "games/clock/links.hpp"
#include "games/clock/phrases.hpp"

namespace cardsmith::clock {
namespace {

using namespace draw;

constexpr std::string_view kName = "Clock Patience";
constexpr std::string_view kWhereRanksLead =
    "Aces lead to 1, jacks to 11, queens to 12, kings to the centre.";

struct Strip {
  Card card;
  Colour fill;
  /// The move that exposes it, or 0.
  int move = 0;
  bool follows_draw = false;
};

/// From the bottom card up, so that each covers most of the one beneath.
void draw_pile(Svg& svg, Rank pile, const std::vector<Strip>& strips) {
  constexpr Point kStrip{80, 25};
  const auto cards = static_cast<int>(strips.size());
  for (int depth = cards - 1; depth >= 0; --depth) {
    const auto [card, fill, move, follows_draw] = strips[depth];
    const Point centre = place_of(pile) + Point{0, (depth - (cards - 1) / 2.0) * kStrip.y};
    const Point covered{0, depth == 0 ? 2.0 : 12.0};
    svg.box(centre - covered * 0.5, kStrip + covered, 6, {fill, kInk, 1.2});
    svg.card_name(centre - Point{15, 0}, card, 17);
    const Point number = centre + Point{24, 0};
    if (follows_draw) svg.box(number, {23, 17}, 8.5, {.fill = kNavy});
    if (move > 0)
      svg.text(number, std::to_string(move), {13, follows_draw ? kPaper : kQuiet, follows_draw});
  }
}

std::vector<Strip> as_dealt(Rank pile, const Deck& deck, const Trace& trace) {
  std::vector<Strip> strips;
  strips.reserve(kPileSize);
  for (int depth = 0; depth < kPileSize; ++depth)
    strips.push_back({deck.dealt(pile, depth), kShade});
  auto next = strips.begin();
  for (int move = 1; move <= trace.result.exposed; ++move) {
    const auto [from, card] = trace.moves[move - 1];
    if (from == pile) *next++ = {card, kPaper, move, move > trace.classic_moves};
  }
  return strips;
}

std::vector<Move> deciding_links(const Deck& deck, const Trace& trace) {
  if (trace.loops.empty()) return ways_to_centre(deck);
  std::vector<Move> links;
  for (const std::vector<Rank>& loop : trace.loops) {
    for (const Rank pile : loop) links.push_back(bottom_card(deck, pile));
  }
  return links;
}

}  // namespace

std::string diagram(const Deck& deck, const Trace& trace, Frame frame) {
  Svg svg(kDialFigure, frame.or_titled(kName));
  draw_dial(svg, deciding_links(deck, trace));
  for (const Rank pile : kPiles) draw_pile(svg, pile, as_dealt(pile, deck, trace));
  svg.caption(describe(trace.result, pictured), kHeadline);
  if (trace.result.draw) {
    svg.caption(
        fmt::format("Move {}, after the fourth king, draws from {}. Dark numbers follow it.",
                    trace.classic_moves + 1, pile_name(*trace.result.draw)));
  }
  svg.caption(trace.loops.empty()
                  ? "Arrows show how the bottom cards lead from every pile to the centre."
                  : "Arrows show the bottom cards that lead round a loop, never to the centre.");
  svg.caption("Piles are as dealt, top card highest. Small numbers give the order of play.", kNote);
  svg.caption(fmt::format("{}{}", trace.result.won() ? "" : "Shaded cards stay face down. ",
                          kWhereRanksLead),
              kNote);
  return svg.finish();
}

std::string diagram(const Game& game, Frame frame) {
  Svg svg(kDialFigure, frame.or_titled(kName));
  draw_dial(svg, {});
  const std::vector<Move>& moves = game.moves();
  for (const Rank pile : kPiles) {
    std::vector<Strip> strips;
    for (const Card card : game.face_down(pile)) strips.push_back({card, kShade});
    for (const Card card : game.face_up(pile)) strips.push_back({card, kPaper});
    draw_pile(svg, pile, strips);
  }
  svg.caption(moment(moves.size(), moves.empty() ? "" : pictured(moves.back().card)), kHeadline);
  svg.caption("The top card of each pile is highest. Shaded cards are face down.", kNote);
  svg.caption(kWhereRanksLead, kNote);
  return svg.finish();
}

}  // namespace cardsmith::clock
