// What the page asks of a game. A request names its deal by `{"number":"12"}` or `{"text":"..."}`.
#pragma once

#include <functional>
#include <map>
#include <stdexcept>
#include <string>

#include "text/input.hpp"
#include "text/json_tree.hpp"
#include "text/numbering.hpp"

namespace cardsmith::games {

using text::array_of;
using text::Json;

/// How a game answers each request, by its name. All throw on a bad one, in words fit to show a
/// player. No answer depends on an earlier request, though it may come sooner for one.
using Requests = std::map<std::string, std::function<Json(const Json& request)>>;

/// A field that must be there and be a string.
inline const std::string& string_at(const Json& object, const char* key) {
  return object.at(key).get_ref<const std::string&>();
}

/// What errors and warnings call the text of a request.
inline constexpr const char* kSourceName = "paste";

/// The one deal that a request names. Here and below, `more` is passed on to the reader.
template <class Reader, class Numbered>
auto deal_of(const Json& request, text::Numbering numbering, Numbered numbered,
             const auto&... more) {
  const Json& deal = request.at("deal");
  if (deal.contains("number")) return numbered(deal_number(string_at(deal, "number"), numbering));
  Reader reader(text::source_of(string_at(deal, "text"), kSourceName), more...);
  const auto first = reader.next();
  if (!first || reader.next()) throw std::invalid_argument("there must be exactly one deal");
  return first->deal;
}

/// Every deal in the request's text, each with its heading and as `write` spells it, and the first
/// warning if there is one.
template <class Reader, class Write>
Json read_paste(const Json& request, Write write, const auto&... more) {
  Json paste{{"deals", Json::array()}};
  text::Source source = text::source_of(string_at(request, "text"), kSourceName);
  source.warn = [&](const std::string& warning) { paste.emplace("warning", warning); };
  Reader reader(source, more...);
  while (const auto next = reader.next()) {
    paste["deals"].push_back({{"title", next->label}, {"text", write(next->deal)}});
  }
  return paste;
}

}  // namespace cardsmith::games
