#include "cardsmith/text/explanation_json.hpp"

#include <nlohmann/json.hpp>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/text/helani_writer.hpp"

namespace cardsmith::text {
namespace {

using Json = nlohmann::ordered_json;

template <class Items, class Convert>
Json list_of(const Items& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

std::string line_of(Json object, std::string_view label) {
  if (!label.empty()) object["label"] = label;
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string pile_letter(Rank pile) { return {letter(pile)}; }

Json json_of(const clock::Result& result, clock::Rules rules) {
  Json object{
      {"exposed", result.exposed}, {"last", rank_first(result.last)}, {"won", result.won()}};
  if (rules == clock::Rules::relaxed) {
    object["draw"] = result.draw ? Json(pile_letter(*result.draw)) : Json();
  }
  return object;
}

Json with_totals(Json object, const helani::Outcome& outcome) {
  object["cost"] = outcome ? Json(outcome->cost) : Json();
  object["cards"] = outcome ? Json(outcome->cards) : Json();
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
    object["face_down"][pile_letter(pile)] = list_of(trace.face_down[i], rank_first);
  }
  object["moves"] = list_of(trace.moves, [](const clock::Move& move) {
    return Json{{"from", pile_letter(move.from)}, {"card", rank_first(move.card)}};
  });
  object["loops"] =
      list_of(trace.loops, [](const auto& loop) { return list_of(loop, pile_letter); });
  if (rules == clock::Rules::relaxed) {
    object["classic_moves"] = trace.classic_moves;
    object["draws"] = list_of(trace.draws, [&](const auto& draw) { return json_of(draw, rules); });
  }
  return line_of(object, label);
}

std::string explanation_json(const helani::Explanation& story, std::uint64_t nth,
                             std::string_view label) {
  std::string lines;
  std::size_t step = story.given;
  for (const helani::Turn& turn : story.turns) {
    Json object{{"turn", turn.side == helani::Side::player ? "player" : "helani"},
                {"taken", suit_first(turn.taken)}};
    object["picks"] = list_of(turn.picks, [](const helani::Pick& pick) {
      return with_totals({{"card", suit_first(pick.card)}}, pick.outcome);
    });
    object["deal"] = nth;
    object["step"] = ++step;
    if (lines.empty()) {
      for (const helani::TieAnswer& answer : story.by_ties) {
        object["by_ties"][name(answer.ties)] = with_totals(
            {{"path", list_of(answer.solution.path, suit_first)}}, answer.solution.outcome);
      }
    }
    lines += line_of(object, label);
  }
  return lines;
}

}  // namespace cardsmith::text
