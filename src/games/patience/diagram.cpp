#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/patience/explanation.hpp"
#include "games/patience/phrases.hpp"
#include "games/patience/table_figure.hpp"

namespace cardsmith::patience {
namespace {

using namespace draw;

/// For each card, the move of the line that takes it out of play.
CardNumbers numbers_along(Game game, const Moves& line) {
  CardNumbers numbers{};
  for (const Move move : line) {
    const CardSet before = game.position().gone;
    game.play(move);
    for (const Card card : game.position().gone - before)
      numbers[card.index()] = static_cast<int>(game.history().size());
  }
  return numbers;
}

std::string key_to(const Layout& layout, View view) {
  if (view == View::players || layout.hidden.empty()) return "";
  return "Shaded cards are hidden from the player. ";
}

}  // namespace

std::string diagram(const Explanation& story, std::string_view note, Frame frame) {
  const auto& [game, ahead, behind] = story;
  const Shape& shape = game.rules().shape();
  const Layout layout = layout_of(shape, game.position());
  const Moves& line = ahead.best.moves;
  const bool is_numbered = !shape.builds() && !line.empty();
  Svg svg = table_figure(layout, View::all_cards,
                         is_numbered ? numbers_along(game, line) : CardNumbers(), frame);
  svg.caption(describe(game, ahead.best.outcome()), kHeadline);
  svg.caption(describe(game, ahead.best.outcome(), behind, pictured));
  if (!line.empty()) {
    std::vector<std::string> moves;
    for (const Move move : line) moves.push_back(to_string(move, pictured));
    const std::size_t first = game.history().size() + 1;
    svg.caption(
        fmt::format("{}{}: {}.", shape.builds() ? "A line that wins" : "The best line",
                    first == 1 ? "" : fmt::format(", from move {}", first), fmt::join(moves, ", ")),
        {.size = 15});
  }
  svg.caption(
      fmt::format("{}{}{}", is_numbered ? "A small number is the move that takes the card. " : "",
                  key_to(layout, View::all_cards), note),
      kNote);
  return svg.finish();
}

std::string diagram(const Game& game, View view, Frame frame) {
  const Layout layout = layout_of(game.rules().shape(), game.position());
  const Moves& made = game.history();
  Svg svg = table_figure(layout, view, {}, frame);
  svg.caption(made.empty() ? "The start."
                           : fmt::format("After move {} ({}).", made.size(),
                                         to_string(made.back(), pictured)),
              kHeadline);
  svg.caption(key_to(layout, view), kNote);
  return svg.finish();
}

}  // namespace cardsmith::patience
