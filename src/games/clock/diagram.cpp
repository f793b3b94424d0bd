#include "games/clock/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "draw/svg.hpp"
#include "games/clock/phrases.hpp"

namespace cardsmith::clock {
namespace {

using namespace draw;

constexpr int kHoursOnFace = 12;
constexpr Point kFigure{760, 765};
constexpr Point kMiddle{380, 375};
constexpr double kNumeralRing = 196;
constexpr double kDial = 236;
constexpr double kPileRing = 316;
constexpr double kNumeral = 18;
constexpr double kPileWidth = 80;
constexpr double kStrip = 25;  // what shows of each card in a pile

Point on_dial(double hour, double radius) {
  const double angle = hour * std::acos(-1.0) / 6;
  return kMiddle + Point{std::sin(angle), -std::cos(angle)} * radius;
}

int hour_of(Rank pile) { return index(pile) + 1; }

void draw_move_number(Svg& svg, Point centre, int move, bool after_draw) {
  if (after_draw) svg.box(centre, {23, 17}, 8.5, {.fill = kNavy});
  svg.text(centre, std::to_string(move), {13, after_draw ? kPaper : kQuiet, after_draw});
}

void draw_pile(Svg& svg, Rank pile, const Deck& deck, const Trace& trace) {
  const Point centre = pile == kCentre ? kMiddle : on_dial(hour_of(pile), kPileRing);
  // From the bottom card up, so that each covers most of the one beneath.
  for (int depth = kPileSize - 1; depth >= 0; --depth) {
    const Card card = deck.dealt(pile, depth);
    const auto move = std::find_if(trace.moves.begin(), trace.moves.end(),
                                   [&](const Move& each) { return each.card == card; });
    const bool exposed = move != trace.moves.end();
    const Point strip = centre + Point{0, (depth - 1.5) * kStrip};
    const double covered = depth == 0 ? 2 : 12;
    svg.box(strip - Point{0, covered / 2}, {kPileWidth, kStrip + covered}, 6,
            {exposed ? kPaper : kShade, kInk, 1.2});
    svg.card_name(strip - Point{15, 0}, card, 17);
    if (!exposed) continue;
    const int number = static_cast<int>(move - trace.moves.begin()) + 1;
    draw_move_number(svg, strip + Point{24, 0}, number, number > trace.classic_moves);
  }
}

/// An arrow between two numerals that keeps clear of the centre pile. The two directions bow by
/// different amounts, so that a loop of two piles shows both.
void draw_link(Svg& svg, int from, int to) {
  const Point tail = on_dial(from, kNumeralRing);
  const Point head = on_dial(to, kNumeralRing);
  Point leaving = on_dial(from - 0.75, 115);
  Point arriving = on_dial(from + 0.75, 115);
  if (from != to) {
    constexpr std::array kClosest{0.0, 164.0, 134.0, 118.0, 104.0, 92.0, 92.0};
    const int hours = (to - from + 17) % kHoursOnFace - 5;  // the short way round: -5 to 6
    const Point apex =
        on_dial(from + hours / 2.0, kClosest[std::abs(hours)] + (hours < 0 ? 22 : 0));
    const Point bow = (apex - (tail + head) * 0.5) * (4.0 / 3);
    leaving = tail + (head - tail) * (1.0 / 3) + bow;
    arriving = tail + (head - tail) * (2.0 / 3) + bow;
  }
  svg.curved_arrow(tail, leaving, arriving, head + direction(head, arriving) * (kNumeral + 2),
                   kNavy);
}

void draw_dial(Svg& svg, const Trace& trace) {
  svg.circle(kMiddle, kDial, {kTint, kInk, 2.5});
  for (int minute = 0; minute < 60; ++minute) {
    const bool on_the_hour = minute % 5 == 0;
    svg.line(on_dial(minute / 5.0, kDial), on_dial(minute / 5.0, kDial - (on_the_hour ? 13 : 7)),
             {.stroke = kInk, .width = on_the_hour ? 2.5 : 0.8});
  }
  std::array<bool, kHoursOnFace + 1> in_loop{};
  for (const std::vector<Rank>& loop : trace.loops) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
      in_loop[hour_of(loop[i])] = true;
      draw_link(svg, hour_of(loop[i]), hour_of(loop[(i + 1) % loop.size()]));
    }
  }
  for (int hour = 1; hour <= kHoursOnFace; ++hour) {
    const Point centre = on_dial(hour, kNumeralRing);
    if (in_loop[hour]) svg.circle(centre, kNumeral, {.fill = kNavy});
    svg.text(centre, std::to_string(hour), {21, in_loop[hour] ? kPaper : kInk, true});
  }
}

}  // namespace

std::string diagram(const Deck& deck, const Trace& trace, std::string_view title) {
  Svg svg(kFigure, title.empty() ? "Clock Patience" : title);
  draw_dial(svg, trace);
  for (int pile = 0; pile < kRanks; ++pile) draw_pile(svg, static_cast<Rank>(pile), deck, trace);
  svg.caption(describe(trace.result), kHeadline);
  if (trace.result.draw) {
    svg.caption(
        fmt::format("Move {}, after the fourth king, draws from {}. Dark numbers follow it.",
                    trace.classic_moves + 1, pile_name(*trace.result.draw)));
  }
  if (!trace.loops.empty()) {
    svg.caption("Arrows show the bottom cards that lead round a loop, never to the centre.");
  }
  svg.caption("Piles are as dealt, top card highest. Small numbers give the order of play.", kNote);
  svg.caption(fmt::format("{}Aces lead to 1, jacks to 11, queens to 12, kings to the centre.",
                          trace.result.won() ? "" : "Shaded cards stay face down. "),
              kNote);
  return svg.finish();
}

}  // namespace cardsmith::clock
