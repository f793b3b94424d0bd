#include "draw/svg.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "cardsmith/cards/names.hpp"
#include "draw/wrap.hpp"
#include "text/printable.hpp"

namespace cardsmith::draw {
namespace {

constexpr double kMargin = 24;
constexpr double kLeading = 1.4;

/// By `index(suit)`, each 20 units high around the origin. Not every font has these symbols.
constexpr std::array<std::string_view, kSuits> kSuitOutlines{
    "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z",
    "M-2.4-1.8A4.5 4.5 0 1 1 2.4-1.8A4.5 4.5 0 1 1 1 3.6Q1.2 8 4 10H-4Q-1.2 8-1 3.6"
    "A4.5 4.5 0 1 1-2.4-1.8Z",
    "M0 10C-3 4-9.5 1-9.5-4.4C-9.5-10.6-1.6-11.4 0-5C1.6-11.4 9.5-10.6 9.5-4.4C9.5 1 3 4 0 10Z",
    "M0-10C3-5 9-2.6 9 2.2C9 7 3 8 1 4Q1.2 8 4 10H-4Q-1.2 8-1 4C-3 8-9 7-9 2.2C-9-2.6-3-5 0-10Z"};

/// A generous guess at a character's width in ems, as the reader's font is not known.
double ems(char32_t character) {
  const auto among = [&](std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
  };
  if (character > 0x24F || among(U"MWmw@%ÆæŒœ")) return 1.05;
  if (among(U" ijlft.,:;'!")) return 0.33;
  const bool narrow =
      (character >= '0' && character <= '9') || (character >= 'a' && character <= 'z');
  return narrow ? 0.6 : 0.8;
}

std::string escaped(std::string_view words) {
  constexpr std::string_view kSpecial = "&<>";
  constexpr std::array<std::string_view, 3> kEntities{"&amp;", "&lt;", "&gt;"};
  std::string xml;
  for (const char byte : text::printable(words)) {
    const std::size_t special = kSpecial.find(byte);
    xml += special == std::string_view::npos ? std::string_view(&byte, 1) : kEntities[special];
  }
  return xml;
}

/// To a tenth of a unit, which also hides how platforms differ in the last bit of a sine.
double rounded(double length) { return std::round(length * 10 + 1e-6) / 10 + 0.0; }

std::string listed(const std::vector<Point>& points) {
  std::string list;
  for (const Point point : points) {
    list += fmt::format("{}{},{}", list.empty() ? "" : " ", rounded(point.x), rounded(point.y));
  }
  return list;
}

Colour colour_of(Suit suit) { return is_red(suit) ? kRed : kInk; }

Point across(Point along) { return {-along.y, along.x}; }

}  // namespace

std::string moment(std::size_t moves, std::string_view last) {
  return moves == 0 ? "The start." : fmt::format("After move {} ({}).", moves, last);
}

Point direction(Point from, Point to) {
  const Point offset = to - from;
  return offset * (1 / std::hypot(offset.x, offset.y));
}

Svg::Svg(Point figure_size, Frame frame)
    : to_mark_(frame.marked),
      has_caption_(frame.has_caption),
      width_(figure_size.x),
      bottom_(figure_size.y),
      title_(text::printable(frame.title)) {
  if (!has_caption_) return;
  constexpr Font kTitle{.size = 26, .bold = true};
  constexpr double kBoldness = 1.12;
  constexpr std::size_t kMostLines = 3;
  std::vector<std::string> lines = wrap(title_, width_ / kTitle.size / kBoldness - 1, ems);
  if (lines.size() > kMostLines) {
    lines.resize(kMostLines);
    lines.back() += "\u2026";
  }
  top_ = -kLeading * kTitle.size * static_cast<double>(lines.size()) - 10;
  double y = top_ + kTitle.size / 2;
  for (const std::string& words : lines) {
    text({width_ / 2, y}, words, kTitle);
    y += kLeading * kTitle.size;
  }
}

void Svg::element(std::string_view name_and_geometry, Paint paint) {
  body_ += fmt::format(R"(<{} fill="{}")", name_and_geometry, paint.fill);
  if (paint.stroke != kNoColour) {
    body_ += fmt::format(R"( stroke="{}" stroke-width="{}")", paint.stroke, paint.width);
  }
  body_ += paint.dashed ? " stroke-dasharray=\"4 3\"/>\n" : "/>\n";
}

void Svg::box(Point centre, Point size, double corner, Paint paint) {
  const Point origin = centre - size * 0.5;
  element(fmt::format(R"(rect x="{}" y="{}" width="{}" height="{}" rx="{}")", rounded(origin.x),
                      rounded(origin.y), rounded(size.x), rounded(size.y), corner),
          paint);
}

void Svg::circle(Point centre, double radius, Paint paint) {
  element(
      fmt::format(R"(circle cx="{}" cy="{}" r="{}")", rounded(centre.x), rounded(centre.y), radius),
      paint);
}

void Svg::line(Point from, Point to, Paint paint) {
  element(fmt::format(R"(polyline points="{}")", listed({from, to})), paint);
}

void Svg::curved_arrow(Point from, std::vector<Point> curves, Colour colour) {
  const Point to = curves.back();
  const Point along = direction(curves.end()[-2], to);
  const Point neck = curves.back() = to - along * 13;
  const Point barb = across(along) * 6;
  element(fmt::format(R"(path d="M{}C{}")", listed({from}), listed(curves)),
          {.stroke = colour, .width = 2.5});
  element(fmt::format(R"(polygon points="{}")", listed({to, neck + barb, neck - barb})),
          {.fill = colour, .stroke = colour});
}

void Svg::block_arrow(Point from, Point to, Paint paint) {
  const Point along = direction(from, to);
  const Point neck = to - along * 11;
  const Point shaft = across(along) * 3.5;
  const Point barb = across(along) * 9;
  element(fmt::format(R"(polygon points="{}")", listed({from + shaft, neck + shaft, neck + barb, to,
                                                        neck - barb, neck - shaft, from - shaft})),
          paint);
}

void Svg::text(Point at, std::string_view words, Font font) {
  constexpr std::array<std::string_view, 3> kAnchors{"start", "middle", "end"};
  // Not every renderer knows dominant-baseline, so drop the baseline by half a capital's height.
  body_ +=
      fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}" text-anchor="{}"{}>{}</text>)"
                  "\n",
                  rounded(at.x), rounded(at.y + 0.36 * font.size), rounded(font.size), font.colour,
                  kAnchors[static_cast<std::size_t>(font.align)],
                  font.bold ? R"( font-weight="bold")" : "", escaped(words));
}

void Svg::mark(Point centre, Point size, Card card) {
  named_ |= card.face();
  if (to_mark_.contains(card.face())) box(centre, size, 7, {kGold, kNavy, 2});
}

void Svg::card_name(Point centre, Card card, double size) {
  mark(centre, Point{2.45, 1.3} * size, card);
  const Point seam = centre + Point{card.rank() == Rank::ten ? 0.14 * size : -0.1 * size, 0};
  text(seam, face(card.rank()), {size, colour_of(card.suit()), true, Align::end});
  suit(seam + Point{0.5 * size, 0}, card.suit(), size);
}

void Svg::stacked_card_name(Point centre, Card card, double size) {
  mark(centre, Point{1.35, 2.45} * size, card);
  const Point half{0, 0.52 * size};
  text(centre - half, face(card.rank()), {size, colour_of(card.suit()), true});
  suit(centre + half, card.suit(), size);
}

void Svg::suit(Point centre, Suit suit, double size) {
  element(fmt::format(R"svg(path transform="translate({}) scale({:.3f})" d="{}")svg",
                      listed({centre}), size / 24, kSuitOutlines[index(suit)]),
          {.fill = colour_of(suit)});
}

void Svg::caption(std::string_view words, Font font) {
  if (!has_caption_ || words.empty()) return;
  description_.append(description_.empty() ? "" : " ").append(words);
  bottom_ += font.size / 4;
  for (const std::string& row : wrap(words, width_ / font.size, ems)) {
    bottom_ += kLeading * font.size;
    text({width_ / 2, bottom_ - font.size / 2}, row, font);
  }
}

std::string Svg::finish() const {
  if (const CardSet missing = to_mark_ - named_; !missing.empty())
    throw std::runtime_error(rank_first(missing.first()) +
                             " cannot be marked: the figure does not show it");
  const double top = std::floor(top_ - kMargin);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}")"
      R"( role="img" font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">
<title>{4}</title>
<desc>{5}</desc>
<rect x="{0}" y="{1}" width="{2}" height="{3}" fill="{6}"/>
{7}</svg>
)",
      -kMargin, top, width_ + 2 * kMargin, std::ceil(bottom_ + kMargin - top), escaped(title_),
      escaped(description_), kPaper, body_);
}

}  // namespace cardsmith::draw
