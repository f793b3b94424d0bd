#include "cardsmith/text/explanation_json.hpp"

#include "cardsmith/cards/names.hpp"
#include "cardsmith/text/helani_writer.hpp"
#include "cardsmith/text/json_tree.hpp"

namespace cardsmith::text {
namespace {

std::string line_of(Json object, std::string_view label) {
  if (!label.empty()) object["label"] = label;
  return json_line(object);
}

Json json_of(const clock::Result& result, clock::Rules rules) {
  Json object{
      {"exposed", result.exposed}, {"last", rank_first(result.last)}, {"won", result.won()}};
  if (rules == clock::Rules::relaxed) {
    object["draw"] = result.draw ? Json(pile_letter(*result.draw)) : Json();
  }
  return object;
}

}  // namespace

std::string explanation_json(const clock::Deck& deck, const clock::Trace& trace, clock::Rules rules,
                             std::string_view label) {
  Json object = json_of(trace.result, rules);
  for (int i = 0; i < kRanks; ++i) {
    const auto pile = static_cast<Rank>(i);
    for (int depth = 0; depth < clock::kPileSize; ++depth) {
      object["piles"][pile_letter(pile)].push_back(rank_first(deck.dealt(pile, depth)));
    }
    object["face_down"][pile_letter(pile)] = array_of(trace.face_down[i], rank_first);
  }
  object["moves"] = array_of(trace.moves, [](const clock::Move& move) {
    return Json{{"from", pile_letter(move.from)}, {"card", rank_first(move.card)}};
  });
  object["loops"] =
      array_of(trace.loops, [](const auto& loop) { return array_of(loop, pile_letter); });
  if (rules == clock::Rules::relaxed) {
    object["classic_moves"] = trace.classic_moves;
    object["draws"] = array_of(trace.draws, [&](const auto& draw) { return json_of(draw, rules); });
  }
  return line_of(object, label);
}

std::string explanation_json(const helani::Explanation& story, std::uint64_t nth,
                             std::string_view label) {
  std::string lines;
  std::size_t step = story.given;
  for (const helani::Turn& turn : story.turns) {
    Json object{{"turn", name(turn.side)}, {"taken", suit_first(turn.taken)}};
    object["picks"] = array_of(turn.picks, pick_json);
    object["deal"] = nth;
    object["step"] = ++step;
    if (lines.empty()) {
      for (const helani::TieAnswer& answer : story.by_ties) {
        object["by_ties"][name(answer.ties)] = totals_json(
            answer.solution.outcome, {{"path", array_of(answer.solution.path, suit_first)}});
      }
    }
    lines += line_of(object, label);
  }
  return lines;
}

}  // namespace cardsmith::text
