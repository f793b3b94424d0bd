#include "games/patience/web/table.hpp"

#include <fmt/format.h>

#include <array>

#include "games/patience/history.hpp"
#include "games/patience/web/gestures.hpp"
#include "games/patience/words.hpp"
#include "games/patience/writer.hpp"

namespace cardsmith::patience {
namespace {

using text::array_of;
using text::Json;

Json stack_json(const Stack& stack) {
  constexpr std::array kRoles{"column", "place",  "cell",  "home",    "foundation",
                              "talon",  "turner", "waste", "removed", "reserve"};
  return {{"role", kRoles.at(static_cast<std::size_t>(stack.role))},
          {"name", stack.name},
          {"x", stack.x},
          {"y", stack.y},
          {"cards", array_of(stack.cards, id_of)},
          {"index", stack.index},
          {"covered", stack.is_covered}};
}

Json move_json(const Game& before, Move move) {
  return {{"move", write_move(before, before.as_listed(move))},
          {"words", in_words(move, before.rules().shape())}};
}

}  // namespace

std::string in_words(Move move, const Shape& shape) {
  const std::string card = rank_first(move.card);
  switch (move.kind) {
    case Move::Kind::take:
      return (shape.foundation == Foundation::none ? "remove " : "take ") + card;
    case Move::Kind::pair:
      return fmt::format("remove {} and {}", card, rank_first(move.other));
    case Move::Kind::onto:
      return fmt::format("move {} onto {}", card, rank_first(move.other));
    case Move::Kind::cell:
      return fmt::format("move {} to a cell", card);
    case Move::Kind::space:
      return fmt::format("move {} to an empty column", card);
    case Move::Kind::home:
      return fmt::format("send {} home", card);
    default:
      return to_string(move);
  }
}

Json table_json(const Game& game, std::string_view undone) {
  const Shape& shape = game.rules().shape();
  const Gestures gestures(game);
  const Layout& layout = gestures.layout();
  const auto gesture_json = [&](const Gesture& gesture) {
    Json object = move_json(game, gesture.move);
    object["from"] = gesture.from;
    object["to"] = gesture.to;
    return object;
  };
  Game redone = game;
  play_history(redone, undone);
  Game along = game.after_first(0);
  Json line = Json::array();
  for (const Move move : redone.history()) {
    line.push_back(move_json(along, move));
    along.play(move);
  }
  const int passes = shape.has_waste() ? shape.description.passes : 1;
  return {{"text", board_for_link(shape, game.start())},
          {"board", deal_in_words(shape)},
          {"written", write_line(game.after_first(0), redone.history())},
          {"line", line},
          {"made", game.history().size()},
          {"depth", layout.depth},
          {"width", layout.table_width},
          {"builds", shape.builds()},
          {"draw", shape.description.draw},
          {"openReserve", shape.description.open_reserve},
          {"base", shape.has_base_rank() ? face(layout.base) : ""},
          {"stacks", array_of(layout.stacks, stack_json)},
          {"hidden", array_of(layout.hidden.cards(), id_of)},
          {"pass", layout.pass},
          {"passes", passes == Description::kAnyPasses ? Json() : Json(passes)},
          {"left", game.cards_left()},
          {"gestures", array_of(gestures.all(), gesture_json)},
          {"finish", write_line(game, finishing_moves(game))}};
}

}  // namespace cardsmith::patience
