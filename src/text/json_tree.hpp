// JSON as a tree, for all but bulk answers: see json.hpp for those.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "text/deal_name.hpp"
#include "text/figures.hpp"

namespace cardsmith::text {

using Json = nlohmann::ordered_json;

/// One whole line. Bytes that are not UTF-8 become U+FFFD.
std::string json_line(Json object, const DealName& name = {});

/// Throws Json::parse_error. Here so that the parser is compiled once.
Json parse_json(std::string_view text);

/// {"count":...,"rate":...,"low":...,"high":...}.
Json json_of(const Estimate& seen);

/// An array of `convert(item)`.
template <class Items, class Convert>
Json array_of(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

}  // namespace cardsmith::text
