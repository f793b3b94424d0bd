// One function for each request. All throw on a bad one, in words fit to show a player.
#pragma once

#include <string>

#include "cardsmith/helani/solver.hpp"
#include "cardsmith/text/json_tree.hpp"

namespace cardsmith::wasm {

using text::array_of;
using text::Json;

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

/// A field that must be there and be a string.
inline const std::string& string_at(const Json& object, const char* key) {
  return object.at(key).get_ref<const std::string&>();
}

}  // namespace cardsmith::wasm
