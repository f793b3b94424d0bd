#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cardsmith/patience/notation.hpp"
#include "games/patience/explain/explanation.hpp"
#include "games/patience/explain/phrases.hpp"
#include "games/patience/line.hpp"
#include "games/patience/show/table_figure.hpp"

namespace cardsmith::patience {
namespace {

using namespace draw;

/// For each card, the move of the line that takes it out of play.
CardNumbers numbers_along(Game game, const Moves& line) {
  CardNumbers numbers{};
  for (const Move move : line) {
    const WideCardSet before = game.position().all_gone();
    game.play(move);
    for (const Card card : (game.position().all_gone() - before).cards())
      numbers[card.index()] = static_cast<int>(game.history().size());
  }
  return numbers;
}

std::string line_in_caption(const Explanation& story, bool is_numbered) {
  const Solution& best = story.ahead.best;
  std::vector<std::string> moves;
  for (const auto& [number, word] : abridged(story.game, best.moves, story.notation, pictured))
    moves.push_back(is_numbered ? fmt::format("{}.\u00A0{}", number, word) : word);
  const std::size_t first = story.game.history().size() + 1;
  return fmt::format("{}{}: {}.", name_of_line(story.game, best),
                     first == 1 || is_numbered ? "" : fmt::format(", from move {}", first),
                     fmt::join(moves, ", "));
}

std::string key_to(const Layout& layout, View view) {
  if (view == View::players || layout.hidden.empty()) return "";
  return "Shaded cards are hidden from the player. ";
}

}  // namespace

std::string diagram(const Explanation& story, Caption caption, Frame frame) {
  const auto& [game, ahead, behind, notation] = story;
  const Layout layout(game);
  const Moves& line = ahead.best.moves;
  const bool is_numbered = !layout.shape.builds() && !line.empty();
  Svg svg = table_figure(layout, View::all_cards,
                         is_numbered ? numbers_along(game, line) : CardNumbers(), frame);
  svg.caption(describe(game, ahead.best.outcome()), kHeadline);
  svg.caption(describe(game, ahead.best.outcome(), behind, pictured));
  if (!line.empty()) svg.caption(line_in_caption(story, caption.numbers_moves), {.size = 15});
  svg.caption(
      fmt::format("{}{}{}", is_numbered ? "A small number is the move that takes the card. " : "",
                  key_to(layout, View::all_cards), caption.note),
      kNote);
  return svg.finish();
}

std::string diagram(const Game& game, View view, Frame frame, const WideCardSet& unknown) {
  Layout layout(game);
  layout.hidden = layout.hidden | unknown;
  const Moves& made = game.history();
  Svg svg = table_figure(layout, view, {}, frame);
  std::string last;
  if (!made.empty())
    last = write_move(game.after_first(made.size() - 1), made.back(), Notation::cards, pictured);
  svg.caption(moment(made.size(), last), kHeadline);
  svg.caption(key_to(layout, view), kNote);
  return svg.finish();
}

}  // namespace cardsmith::patience
