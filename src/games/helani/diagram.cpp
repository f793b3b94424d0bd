#include "games/helani/diagram.hpp"

#include <algorithm>
#include <vector>

#include "draw/svg.hpp"
#include "games/helani/phrases.hpp"

namespace cardsmith::helani {
namespace {

using namespace draw;

constexpr Point kCard{56, 76};
constexpr Point kTab{46, 26};  // stands in, beyond an edge, for the card on the far side
constexpr double kGap = 24;
constexpr Point kPitch = kCard + Point{kGap, kGap};
constexpr Point kBorder = kTab + Point{kGap, kGap};
constexpr Point kGrid = Point{kRanks * kPitch.x, kSuits* kPitch.y} - Point{kGap, kGap};
constexpr double kKey = 52;
constexpr Point kFigure = kGrid + kBorder * 2 + Point{0, kKey};

Point centre_of(Card card) {
  return kBorder + kCard * 0.5 +
         Point{index(card.rank()) * kPitch.x, index(card.suit()) * kPitch.y};
}

Paint paint_of(Side side) { return {side == Side::player ? kNavy : kGold, kNavy, 1.2}; }

/// From the middle of a box to its side, along a row or a column.
Point reach(Point size, Point way) { return {size.x / 2 * way.x, size.y / 2 * way.y}; }

Point way_between(Card from, Card to) {
  if (detail::rank_up(from) == to) return {1, 0};
  if (detail::rank_down(from) == to) return {-1, 0};
  return {0, detail::suit_up(from) == to ? 1.0 : -1.0};
}

void draw_link(Svg& svg, Point edge, Point way, Side side) {
  svg.line(edge, edge + way * kGap, {.stroke = kShade, .width = 24});
  svg.block_arrow(edge + way * 3, edge + way * (kGap - 3), paint_of(side));
}

void draw_tab(Svg& svg, Point centre, Card card) {
  svg.box(centre, kTab, 5, {kPaper, kNavy, 1.2, true});
  svg.card_name(centre, card, 15);
}

void draw_step(Svg& svg, Card from, Card to, Side side) {
  const Point way = way_between(from, to);
  const Point leaves = centre_of(from) + reach(kCard, way);
  draw_link(svg, leaves, way, side);
  const Point offset = centre_of(to) - centre_of(from);
  if (offset.x * way.x + offset.y * way.y > 0) return;
  const Point enters = centre_of(to) - reach(kCard, way) - way * kGap;
  draw_link(svg, enters, way, side);
  draw_tab(svg, leaves + way * kGap + reach(kTab, way), to);
  draw_tab(svg, enters - reach(kTab, way), from);
}

void draw_badge(Svg& svg, Point card, std::string_view words, Paint paint) {
  const Point centre = card + Point{0, 25};
  svg.box(centre, {48, 18}, 3, paint);
  svg.text(centre, words,
           {words.size() > 3 ? 11.5 : 14, paint.fill == kNavy ? kPaper : kInk, true});
}

void draw_cards(Svg& svg, const Game& game) {
  const Deal& deal = game.deal();
  for (const Card card : CardSet::pack()) {
    const bool marked = !game.unused().contains(card) || card == deal.end();
    const Point centre = centre_of(card);
    svg.box(centre, kCard, 6, marked ? Paint{kPaper, kNavy, 2.5} : Paint{kTint, kFaint, 0.8});
    svg.card_name(centre - Point{0, 23}, card, 16);
    const std::string cost = std::to_string(deal.cost(card));
    const double size = std::min(20.0, 80 / static_cast<double>(cost.size()));
    svg.text(centre + Point{0, marked ? 1.0 : 8.0}, cost, {size, marked ? kInk : kQuiet, marked});
  }
}

void draw_key(Svg& svg, bool with_helani) {
  constexpr Font kLabel{.colour = kQuiet, .align = Align::start};
  Point at{kFigure.x / 2 - (with_helani ? 358 : 278), kFigure.y - 24};
  for (const Side side : {Side::player, Side::helani}) {
    if (side == Side::helani && !with_helani) break;
    svg.block_arrow(at, at + Point{20, 0}, paint_of(side));
    svg.text(at + Point{28, 0}, side == Side::player ? "Your pick" : "Helani's pick", kLabel);
    at.x += side == Side::player ? 130 : 160;
  }
  svg.box(at + Point{15, 0}, {30, 18}, 4, {kPaper, kNavy, 1.2, true});
  svg.text(at + Point{38, 0}, "The grid wraps round: this is the card at the opposite edge",
           kLabel);
}

}  // namespace

std::string diagram(const Game& game, Frame frame) {
  const std::vector<Card>& path = game.path();
  const bool has_picks = path.size() > 1;
  const bool has_key = has_picks && frame.has_caption;
  Svg svg(kFigure - Point{0, has_key ? 0 : kKey}, frame.or_titled("Helani's Card Game"));
  for (std::size_t i = 1; i < path.size(); ++i)
    draw_step(svg, path[i - 1], path[i], game.side_at(i));
  draw_cards(svg, game);

  constexpr Paint kUnclaimed{kPaper, kNavy, 1.2};
  const Card end = game.deal().end();
  draw_badge(svg, centre_of(path[0]), "START", kUnclaimed);
  if (path.back() != end) draw_badge(svg, centre_of(end), "END", kUnclaimed);
  for (std::size_t i = 1; i < path.size(); ++i) {
    draw_badge(svg, centre_of(path[i]), path[i] == end ? "END" : std::to_string(i),
               paint_of(game.side_at(i)));
  }
  if (has_key) draw_key(svg, game.rules().opponent != Opponent::none);
  svg.caption(describe(game, pictured), kHeadline);
  svg.caption(describe(game.rules()));
  svg.caption(has_picks ? "Each card shows its cost. The numbers in bars give the order of play."
                        : "Each card shows its cost.",
              kNote);
  return svg.finish();
}

}  // namespace cardsmith::helani
