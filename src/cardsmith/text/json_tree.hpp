// The JSON values that explanations, the judge and the web table share. Bulk answers are written
// without a tree: see json.hpp.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/helani/solver.hpp"

namespace cardsmith::text {

using Json = nlohmann::ordered_json;

/// One whole line. Bytes that are not UTF-8 become U+FFFD.
inline std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// An array of `convert(item)`.
template <class Items, class Convert>
Json array_of(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

/// A pile of Clock Patience goes by its rank's letter.
inline std::string pile_letter(Rank pile) { return {letter(pile)}; }

/// Adds "cost" and "cards" to `object`. Both are null for a dead end.
inline Json totals_json(const helani::Outcome& outcome, Json object = Json::object()) {
  object["cost"] = outcome ? Json(outcome->cost) : Json();
  object["cards"] = outcome ? Json(outcome->cards) : Json();
  return object;
}

/// {"card":"DJ","cost":67,"cards":6}.
inline Json pick_json(const helani::Pick& pick) {
  return totals_json(pick.outcome, {{"card", suit_first(pick.card)}});
}

}  // namespace cardsmith::text
