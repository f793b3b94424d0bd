#include "games/helani/json.hpp"

#include "cardsmith/cards/names.hpp"
#include "games/helani/writer.hpp"

namespace cardsmith::helani {

using text::Json;

Json totals_json(const Outcome& outcome, Json object) {
  object["cost"] = outcome ? Json(outcome->cost) : Json();
  object["cards"] = outcome ? Json(outcome->cards) : Json();
  return object;
}

Json pick_json(const Pick& pick) {
  return totals_json(pick.outcome, {{"card", suit_first(pick.card)}});
}

std::string explanation_json(const Explanation& story, std::uint64_t nth,
                             const text::DealName& deal) {
  std::string lines;
  std::size_t step = story.given;
  for (const Turn& turn : story.turns) {
    Json object{{"turn", name(turn.side)}, {"taken", suit_first(turn.taken)}};
    object["picks"] = text::array_of(turn.picks, pick_json);
    object["deal"] = nth;
    object["step"] = ++step;
    if (lines.empty()) {
      for (const TieAnswer& answer : story.by_ties) {
        object["by_ties"][name(answer.ties)] = totals_json(
            answer.solution.outcome, {{"path", text::array_of(answer.solution.path, suit_first)}});
      }
    }
    lines += text::json_line(object, deal);
  }
  return lines;
}

}  // namespace cardsmith::helani
