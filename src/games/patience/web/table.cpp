#include "games/patience/web/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cardsmith/patience/notation.hpp"
#include "games/patience/web/gestures.hpp"
#include "games/patience/words.hpp"
#include "games/patience/writer.hpp"

namespace cardsmith::patience {
namespace {

using text::array_of;
using text::Json;

/// As in "It is better to ...".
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

Json stack_json(const Stack& stack, const auto& id_in_table) {
  constexpr std::array kRoles{"column", "place",  "cell",  "home",    "foundation",
                              "talon",  "turner", "waste", "removed", "reserve"};
  return {{"role", kRoles.at(static_cast<std::size_t>(stack.role))},
          {"name", stack.name},
          {"x", stack.x},
          {"y", stack.y},
          {"cards", array_of(stack.cards, id_in_table)},
          {"index", stack.index},
          {"covered", stack.is_covered}};
}

}  // namespace

Json move_json(const Game& before, Move move) {
  return {{"move", write_move(before, before.as_listed(move))},
          {"words", in_words(move, before.rules().shape())}};
}

Json table_json(const Sitting& sitting) {
  const Game& game = sitting.game;
  const Game& redone = sitting.redone;
  const Shape& shape = game.rules().shape();
  const Gestures gestures(game);
  const Layout& layout = gestures.layout();
  const auto gesture_json = [&](const Gesture& gesture) {
    Json object = move_json(game, gesture.move);
    object["from"] = gesture.from;
    object["to"] = gesture.to;
    return object;
  };
  // A stand-in is known by its place, which stays the same when other cards are named.
  const Pile places = sitting.places();
  const auto id = [&](Card card) {
    if (!sitting.stand_ins.contains(card)) return id_of(card);
    const auto place = std::find(places.begin(), places.end(), card);
    return place == places.end() ? fmt::format("?\?/gone{}", card.index())
                                 : fmt::format("?\?/{}", place - places.begin() + 1);
  };
  const bool waits = !sitting.to_name().empty();
  std::string known_text;
  append_board(known_text, shape, game.start(), sitting.stand_ins);
  Game along = game.after_first(0);
  Json line = Json::array();
  for (const Move move : redone.history()) {
    line.push_back(move_json(along, move));
    along.play(move);
  }
  const int passes = shape.has_waste() ? shape.description.passes : 1;
  return {
      {"text", sitting.text},
      {"knownText", sitting.is_real ? known_text : sitting.text},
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
      {"stacks", array_of(layout.stacks, [&](const Stack& each) { return stack_json(each, id); })},
      {"hidden", array_of((layout.hidden | sitting.stand_ins).cards(), id)},
      {"isReal", sitting.is_real},
      {"hasSecrets", sitting.sight().has_secrets()},
      {"places", array_of(places, id)},
      {"toName", array_of(sitting.to_name().cards(), id)},
      {"unnamed", array_of(sitting.stand_ins.faces(), rank_first)},
      {"pass", layout.pass},
      {"passes", passes == Description::kAnyPasses ? Json() : Json(passes)},
      {"left", game.cards_left()},
      {"gestures", waits ? Json::array() : array_of(gestures.all(), gesture_json)},
      {"finish", write_line(game, sitting.stand_ins.empty() ? finishing_moves(game) : Moves())}};
}

}  // namespace cardsmith::patience
