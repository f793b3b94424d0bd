#include "draw/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace cardsmith::draw {
namespace {

constexpr Point kChart{720, 390};
constexpr Point kOrigin{52, 330};
constexpr double kTallest = 300;

double top_of(const Bar& bar) {
  return std::max(bar.chance, bar.interval ? bar.interval->high : 0);
}

/// In per cent: a round step, of which at most six reach this chance.
int step_for(double chance) {
  for (const int step : {1, 2, 5, 10}) {
    if (6 * step >= 100 * chance) return step;
  }
  return 20;
}

}  // namespace

Svg chart(const std::vector<Bar>& bars, std::string_view axis, Frame frame) {
  double highest = 0;
  for (const Bar& bar : bars) highest = std::max(highest, top_of(bar));
  const int step = step_for(highest);
  const int most = step * static_cast<int>(std::ceil(100 * highest / step));
  const auto at = [&](double x, double chance) {
    return Point{x, kOrigin.y - kTallest * 100 * chance / most};
  };

  Svg svg(kChart, frame);
  for (int percent = 0; percent <= most; percent += step) {
    const Point left = at(kOrigin.x, percent / 100.0);
    svg.line(left, {kChart.x, left.y}, {.stroke = percent == 0 ? kInk : kShade});
    svg.text(left - Point{8, 0}, fmt::format("{}%", percent), {14, kQuiet, false, Align::end});
  }
  const double pitch = (kChart.x - kOrigin.x) / static_cast<double>(bars.size());
  const double width = std::min(pitch - 3, 120.0);
  const bool is_crowded = pitch < 60;
  for (std::size_t i = 0; i < bars.size(); ++i) {
    const Bar& bar = bars[i];
    const double x = kOrigin.x + pitch * (static_cast<double>(i) + 0.5);
    svg.box(at(x, bar.chance / 2), {width, kOrigin.y - at(x, bar.chance).y}, 0,
            {bar.is_win ? kGold : kTint, kNavy, bar.is_win ? 2.0 : 1.0});
    if (bar.interval) {
      constexpr Paint kWhisker{.stroke = kInk, .width = 1.5};
      const Point arm{std::min(width / 3, 12.0), 0};
      svg.line(at(x, bar.interval->low), at(x, bar.interval->high), kWhisker);
      for (const double end : {bar.interval->low, bar.interval->high})
        svg.line(at(x, end) - arm, at(x, end) + arm, kWhisker);
    }
    if (!is_crowded || i % 4 == 0) svg.text(at(x, 0) + Point{0, 16}, bar.label, {});
    if (is_crowded) continue;
    svg.text(at(x, top_of(bar)) - Point{0, 14}, fmt::format("{:.2f}%", 100 * bar.chance),
             {.bold = true});
  }
  svg.text({(kOrigin.x + kChart.x) / 2, kOrigin.y + 42}, axis, kNote);
  return svg;
}

}  // namespace cardsmith::draw
