#include "games/clock/dial.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace cardsmith::clock {
namespace {

using namespace draw;

constexpr int kHoursOnFace = 12;
constexpr Point kMiddle{380, 375};
constexpr double kNumeralRing = 196;
constexpr double kDial = 236;
constexpr double kPileRing = 316;
constexpr double kNumeral = 18;
constexpr double kRadiansPerHour = 0.5235987755982988;

/// Directions are in hours, as a hand would point.
Point hand(double hour) {
  return {std::sin(hour * kRadiansPerHour), -std::cos(hour * kRadiansPerHour)};
}

Point on_dial(double hour, double radius) { return kMiddle + hand(hour) * radius; }

int hour_of(Rank pile) { return index(pile) + 1; }

/// Where an arrow meets a numeral.
struct Port {
  int hour;
  /// In hours, from the direction of the centre.
  double turn;

  Point outward() const { return hand(hour + 6 + turn); }
  Point at() const { return on_dial(hour, kNumeralRing) + outward() * (kNumeral + 1); }
};

Port port_facing(int hour, Point target) {
  const Point way = target - on_dial(hour, kNumeralRing);
  return {hour, std::remainder(std::atan2(way.x, -way.y) / kRadiansPerHour - hour - 6, 12)};
}

/// It passes through its apex in the direction `along`. One to the centre ends there.
struct Arrow {
  Port tail;
  Point apex;
  Point along;
  std::optional<Port> head = {};
};

Arrow arrow_to_centre(int from) {
  constexpr Point kReach{46, 62};  // half the pile, and a gap
  const Point out = hand(from);
  const double radius = 1 / std::max(std::abs(out.x) / kReach.x, std::abs(out.y) / kReach.y);
  return {{from, 0}, on_dial(from, radius), out * -1};
}

Arrow arrow_of(Move link) {
  const int from = hour_of(link.from);
  const int to = hour_of(link.card.rank());
  if (link.card.rank() == kCentre) return arrow_to_centre(from);
  if (from == to) return {{from, -1.1}, {}, {}, Port{from, 1.1}};
  // The two directions bow by different amounts, so that a loop of two piles shows both.
  constexpr std::array kApexRadius{0.0, 186.0, 152.0, 128.0, 110.0, 98.0, 92.0};
  const int hours = (to - from + 17) % kHoursOnFace - 5;  // the short way round: -5 to 6
  const Point apex =
      on_dial(from + hours / 2.0, kApexRadius[std::abs(hours)] - (hours < 0 ? 18 : 0));
  return {port_facing(from, apex), apex, direction(on_dial(from, 1), on_dial(to, 1)),
          port_facing(to, apex)};
}

/// Pushes the ports of one numeral apart, until each arrowhead has room.
void spread(std::vector<Port*> ports) {
  constexpr double kGap = 1.3;
  std::stable_sort(ports.begin(), ports.end(), [](Port* a, Port* b) { return a->turn < b->turn; });
  for (int round = 0; round < 20; ++round) {
    for (std::size_t i = 1; i < ports.size(); ++i) {
      const double push = std::max(0.0, kGap - (ports[i]->turn - ports[i - 1]->turn)) / 2;
      ports[i - 1]->turn -= push;
      ports[i]->turn += push;
    }
  }
}

void draw_arrow(Svg& svg, const Arrow& arrow) {
  const Point start = arrow.tail.at();
  const Point end = arrow.head ? arrow.head->at() : arrow.apex;
  const Point inward = arrow.head ? arrow.head->outward() : arrow.along * -1;
  const double length = std::hypot(end.x - start.x, end.y - start.y);
  const bool is_own_loop = arrow.head && arrow.head->hour == arrow.tail.hour;
  // Only a long arrow between numerals must be steered round the centre.
  const bool is_steered = arrow.head && length > 200;
  const double straight = is_own_loop ? 90 : std::min(length * 0.42, 56.0);
  std::vector<Point> curves{start + arrow.tail.outward() * straight, end + inward * straight, end};
  const Point level = arrow.along * (length / 5);
  if (is_steered)
    curves.insert(curves.begin() + 1, {arrow.apex - level, arrow.apex, arrow.apex + level});
  svg.curved_arrow(start, curves, kNavy);
}

}  // namespace

Point place_of(Rank pile) { return pile == kCentre ? kMiddle : on_dial(hour_of(pile), kPileRing); }

void draw_dial(Svg& svg, const std::vector<Move>& links) {
  svg.circle(kMiddle, kDial, {kTint, kInk, 2.5});
  for (int minute = 0; minute < 60; ++minute) {
    const bool on_the_hour = minute % 5 == 0;
    svg.line(on_dial(minute / 5.0, kDial), on_dial(minute / 5.0, kDial - (on_the_hour ? 13 : 7)),
             {.stroke = kInk, .width = on_the_hour ? 2.5 : 0.8});
  }
  std::vector<Arrow> arrows;
  std::transform(links.begin(), links.end(), std::back_inserter(arrows), arrow_of);
  std::array<std::vector<Port*>, kHoursOnFace + 1> ports;
  for (Arrow& arrow : arrows) {
    ports[arrow.tail.hour].push_back(&arrow.tail);
    if (arrow.head) ports[arrow.head->hour].push_back(&*arrow.head);
  }
  for (int hour = 1; hour <= kHoursOnFace; ++hour) {
    const Point centre = on_dial(hour, kNumeralRing);
    const bool is_linked = !ports[hour].empty();
    if (is_linked) svg.circle(centre, kNumeral, {.fill = kNavy});
    svg.text(centre, std::to_string(hour), {21, is_linked ? kPaper : kInk, true});
    spread(ports[hour]);
  }
  for (const Arrow& arrow : arrows) draw_arrow(svg, arrow);
}

}  // namespace cardsmith::clock
