#include "text/json_tree.hpp"

#include <fmt/format.h>

namespace cardsmith::text {

std::string json_line(Json object, const DealName& name) {
  if (name.number) object["number"] = name.number->to_string();
  if (!name.label.empty()) object["label"] = name.label;
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json parse_json(std::string_view text) { return Json::parse(text); }

Json json_of(const Estimate& seen) {
  // Going through text rounds a number, and leaves a whole one without a point.
  return {{"count", seen.count},
          {"rate", parse_json(fmt::format("{}", seen.rate))},
          {"low", parse_json(fmt::format("{:.9g}", seen.low))},
          {"high", parse_json(fmt::format("{:.9g}", seen.high))}};
}

}  // namespace cardsmith::text
