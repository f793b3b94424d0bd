#include "games/patience/show/table_figure.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cardsmith::patience {
namespace {

using namespace draw;

constexpr Point kCard{68, 92};
constexpr double kHalfPitch = 38;
constexpr double kFanned = 23;  // what shows of a covered card in a tray
constexpr double kLabel = 24;
constexpr double kGap = 24;
constexpr double kLeastWidth = 720;

/// Which part of a card is sure to be seen.
enum class Edge : std::uint8_t { all, top, left, right };

/// It places everything before it draws, as the page's size must be known first.
class Painter {
 public:
  Painter(const Layout& layout, View view, const CardNumbers& numbers)
      : layout_(layout),
        sheet_(layout),
        unseen_(view == View::players ? layout.hidden : WideCardSet()),
        numbers_(numbers),
        width_(std::max(kLeastWidth, kHalfPitch * sheet_.width)) {
    const int draw = layout.shape.description.draw;
    if (view == View::players && draw > 1) sheet_.square_waste(draw);
  }

  Svg paint(Frame frame) {
    place_trays();
    for (const Band& band : sheet_.bands) place_band(band);
    Svg svg({width_, bottom_ - kGap / 2}, frame);
    for (const auto& [at, words] : labels_)
      svg.text(at, words, {.colour = kQuiet, .align = Align::start});
    for (const Placed& placed : cards_) draw_card(svg, placed);
    return svg;
  }

 private:
  struct Placed {
    std::optional<Card> card;
    Point corner;
    Edge edge = Edge::all;
  };

  double pitch_of(const Tray& tray) const {
    if (tray.kind == Tray::Kind::side_by_side) return 2 * kHalfPitch;
    const bool is_unseen = std::any_of(tray.cards.begin(), tray.cards.end(),
                                       [&](auto card) { return unseen_.contains(card.value()); });
    return is_unseen ? 2 : kFanned;
  }

  double width_of(const Tray& tray) const {
    return kCard.x +
           pitch_of(tray) * static_cast<double>(std::max<std::size_t>(tray.cards.size(), 1) - 1);
  }

  /// A tray that is wider than the page goes on in another.
  std::vector<Tray> trays_cut_to_fit() const {
    std::vector<Tray> trays;
    for (const Tray& whole : sheet_.trays) {
      trays.push_back({whole.name, whole.kind, {}, whole.buried});
      const bool is_fanned = pitch_of(whole) == kFanned;
      for (const std::optional<Card> card : whole.cards) {
        if (is_fanned && width_of(trays.back()) + kFanned + kGap > width_)
          trays.push_back({"(continued)", whole.kind});
        trays.back().cards.push_back(card);
      }
    }
    return trays;
  }

  /// As many as fit go side by side, in the middle.
  void place_trays() {
    const std::vector<Tray> trays = trays_cut_to_fit();
    for (auto tray = trays.begin(); tray != trays.end();) {
      double used = width_of(*tray);
      auto end = tray + 1;
      while (end != trays.end() && used + kGap + width_of(*end) <= width_)
        used += kGap + width_of(*end++);
      for (double x = (width_ - used) / 2; tray != end; x += kGap + width_of(*tray++))
        place_tray(*tray, x);
      bottom_ += kLabel + kCard.y + kGap;
    }
  }

  void place_tray(const Tray& tray, double x) {
    const auto count = static_cast<int>(tray.cards.size());
    const bool is_counted = pitch_of(tray) < kFanned || tray.buried > 0;
    labels_.emplace_back(Point{x, bottom_ + kLabel / 2 - 2},
                         is_counted ? fmt::format("{}: {}", tray.name, count + tray.buried)
                                    : std::string(tray.name));
    if (count == 0) cards_.push_back({std::nullopt, {x, bottom_ + kLabel}});
    const bool from_right = tray.kind == Tray::Kind::first_on_top;
    const Edge covered = from_right ? Edge::right : Edge::left;
    for (int laid = 0; laid < count; ++laid) {
      const int i = from_right ? count - 1 - laid : laid;
      const bool is_whole = laid == count - 1 || tray.kind == Tray::Kind::side_by_side;
      cards_.push_back({tray.cards[i],
                        {x + i * pitch_of(tray), bottom_ + kLabel},
                        is_whole ? Edge::all : covered});
    }
  }

  void place_band(const Band& band) {
    const double step = layout_.shape.in_rows ? 48 : 28;
    const double left = (width_ - kHalfPitch * (sheet_.width - 2) - kCard.x) / 2;
    // Where cards repeat, a move may name a column.
    const bool is_numbered = layout_.shape.description.repeats_cards();
    if (is_numbered) bottom_ += kLabel / 2;
    for (const Slot& slot : band.slots) {
      const Point corner{left + kHalfPitch * slot.x, bottom_ + step * slot.y};
      cards_.push_back({slot.card, corner, slot.is_covered ? Edge::top : Edge::all});
      if (is_numbered && slot.y == 0)
        labels_.emplace_back(corner - Point{0, kLabel / 2 + 2}, std::to_string(++columns_));
    }
    bottom_ += step * (band.depth - 1) + kCard.y + kGap;
  }

  void draw_card(Svg& svg, const Placed& placed) const {
    const auto [card, corner, edge] = placed;
    const Point centre = corner + kCard * 0.5;
    if (!card) return svg.box(centre, kCard, 6, {.stroke = kFaint, .width = 1.2, .dashed = true});
    const bool is_unseen = unseen_.contains(*card);
    svg.box(centre, kCard, 6,
            {!is_unseen && layout_.hidden.contains(*card) ? kShade : kPaper, kInk, 1.2});
    if (is_unseen) return svg.box(centre, kCard - Point{10, 10}, 3, {kFaint, kNavy, 1.5});
    Point number = corner + Point{56, 15};
    if (edge == Edge::all || edge == Edge::top) {
      svg.card_name(corner + Point{24, 15}, *card, 17);
      if (edge == Edge::all) svg.suit(centre + Point{0, 12}, card->suit(), 32);
    } else {
      const double x = edge == Edge::left ? kFanned / 2 : kCard.x - kFanned / 2;
      svg.stacked_card_name(corner + Point{x, 24}, *card, 16);
      number = corner + Point{x, kCard.y - 14};
    }
    if (const int shown = numbers_[card->index()])
      svg.text(number, std::to_string(shown), {shown < 100 ? 13.0 : 11.0, kQuiet});
  }

  const Layout& layout_;
  Sheet sheet_;
  WideCardSet unseen_;
  const CardNumbers& numbers_;
  double width_;
  double bottom_ = 0;
  int columns_ = 0;
  std::vector<Placed> cards_;
  std::vector<std::pair<Point, std::string>> labels_;
};

}  // namespace

Svg table_figure(const Layout& layout, View view, const CardNumbers& numbers, Frame frame) {
  return Painter(layout, view, numbers).paint(frame);
}

}  // namespace cardsmith::patience
