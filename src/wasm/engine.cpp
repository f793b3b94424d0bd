#include "wasm/engine.hpp"

#include "games/list.hpp"
#include "text/error.hpp"
#include "wasm/span.hpp"

namespace cardsmith::wasm {
namespace {

using games::Json;
using games::string_at;

Json fault_json(const text::InputError& error, const Json& request) {
  const text::Place place = error.place();
  Json fault{{"cause", error.cause()}, {"line", place.line}, {"column", place.column}};
  if (request.contains("text")) {
    const Span span = span_at(string_at(request, "text"), place);
    fault["span"] = {{"lineStart", span.line_start},
                     {"start", span.start},
                     {"end", span.end},
                     {"lineEnd", span.line_end}};
  }
  return fault;
}

Json answer(const games::Requests& requests, const Json& request) {
  const std::string& ask = string_at(request, "ask");
  const auto found = requests.find(ask);
  if (found == requests.end()) {
    throw std::invalid_argument("there is no request called " + text::in_quotes(ask));
  }
  try {
    return {{"answer", found->second(request)}};
  } catch (const text::InputError& error) {
    return {{"error", fault_json(error, request)}};
  }
}

}  // namespace

Engine::Engine() {
  games::for_each_game([this](const auto& game) {
    for (const auto& [name, answer] : game.requests())
      requests_[std::string(game.name) + '.' + name] = answer;
  });
  requests_["catalogue"] = [](const Json& /*request*/) {
    Json entries;
    for (const patience::Listing& game : games::patiences()) {
      if (game.is_featured) entries.push_back(game.entry());
    }
    return entries;
  };
}

std::string Engine::reply_to(std::string_view request) const {
  try {
    return text::json_line(answer(requests_, text::parse_json(request)));
  } catch (const std::exception& error) {
    return text::json_line({{"error", {{"cause", error.what()}}}});
  }
}

}  // namespace cardsmith::wasm
