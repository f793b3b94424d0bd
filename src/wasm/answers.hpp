// One function for each request. All throw on a bad one, in words fit to show a player.
#pragma once

#include <nlohmann/json.hpp>

#include "cardsmith/helani/solver.hpp"

namespace cardsmith::wasm {

using Json = nlohmann::json;

Json clock_read(const Json& request);
Json clock_game(const Json& request);
Json clock_diagram(const Json& request);

Json helani_read(const Json& request);
Json helani_game(const Json& request);
Json helani_check(const Json& request);
Json helani_diagram(const Json& request);
Json helani_reply(const Json& request, helani::Solver& solver);
Json helani_hints(const Json& request, helani::Solver& solver);
Json helani_review(const Json& request, helani::Solver& solver);

/// An array of `convert(item)`.
template <class Items, class Convert>
Json array_of(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

/// A field that must be there and be a string.
inline const std::string& string_at(const Json& object, const char* key) {
  return object.at(key).get_ref<const std::string&>();
}

}  // namespace cardsmith::wasm
