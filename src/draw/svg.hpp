// A page of SVG: a title, a figure, and a caption beneath.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cardsmith/cards/card_set.hpp"

namespace cardsmith::draw {

/// Colours that must be told apart differ in lightness too, so they survive greyscale.
using Colour = std::string_view;
inline constexpr Colour kNoColour = "none";
inline constexpr Colour kPaper = "#fff";
inline constexpr Colour kTint = "#f4f1ea";
inline constexpr Colour kShade = "#d6d2c8";
inline constexpr Colour kGold = "#f2c55c";
inline constexpr Colour kFaint = "#9a9a9a";
inline constexpr Colour kQuiet = "#555";
inline constexpr Colour kRed = "#b01e28";
inline constexpr Colour kNavy = "#1c3552";
inline constexpr Colour kInk = "#161616";

/// A place or an offset; y grows downward.
struct Point {
  double x = 0;
  double y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale}; }
};

/// The step of length 1 from one point toward another.
Point direction(Point from, Point to);

struct Paint {
  Colour fill = kNoColour;
  Colour stroke = kNoColour;
  double width = 1;
  bool dashed = false;
};

enum class Align : std::uint8_t { start, middle, end };

struct Font {
  double size = 15;
  Colour colour = kInk;
  bool bold = false;
  Align align = Align::middle;
};

inline constexpr Font kHeadline{.size = 19, .bold = true};
inline constexpr Font kCaption{.size = 17};
inline constexpr Font kNote{.colour = kQuiet};

/// The headline for a game after so many moves, of which this is the last.
std::string moment(std::size_t moves, std::string_view last);

/// The words around a figure.
struct Frame {
  /// Any bytes. A very long one is cut short on the page.
  std::string_view title;
  /// If not, the page holds the figure alone, and the title is only the file's.
  bool has_caption = true;
  /// The cards whose names get a ring.
  CardSet marked = {};

  Frame or_titled(std::string_view usual) const {
    return {title.empty() ? usual : title, has_caption, marked};
  }
};

/// Shapes are placed by their centres, in a figure whose top left corner is the origin. The page
/// has no styles, ids, links or scripts, so it can be pasted into any other.
class Svg {
 public:
  Svg(Point figure_size, Frame frame);

  void box(Point centre, Point size, double corner, Paint paint);
  void circle(Point centre, double radius, Paint paint);
  void line(Point from, Point to, Paint paint);
  /// Cubic curves of three points each, the last of which ends in an arrowhead.
  void curved_arrow(Point from, std::vector<Point> curves, Colour colour);
  /// A short, broad arrow.
  void block_arrow(Point from, Point to, Paint paint);
  void text(Point at, std::string_view words, Font font);
  /// A card's rank and suit symbol, as in its corner.
  void card_name(Point centre, Card card, double size);
  /// The same in half the width, with the rank above the suit.
  void stacked_card_name(Point centre, Card card, double size);
  void suit(Point centre, Suit suit, double size);

  /// Adds a paragraph beneath the figure.
  void caption(std::string_view words, Font font = kCaption);

  /// Throws std::runtime_error if a card that was to be marked was never named.
  std::string finish() const;

 private:
  void element(std::string_view name_and_geometry, Paint paint);
  void mark(Point centre, Point size, Card card);

  CardSet to_mark_;
  CardSet named_;
  bool has_caption_;
  double width_;
  double top_ = 0;
  double bottom_;
  std::string title_;
  std::string description_;
  std::string body_;
};

}  // namespace cardsmith::draw
