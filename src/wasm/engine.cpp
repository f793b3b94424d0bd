#include "wasm/engine.hpp"

#include "games/list.hpp"
#include "games/tableau/read/rules_file.hpp"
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

Json ask_own_game(const std::string& rules_file, const std::string& name, const Json& request) {
  const patience::Listing game =
      tableau::listing("own", tableau::read_rules_file(text::source_of(rules_file, "rules")));
  return game.requests().at(name)(request);
}

}  // namespace

Engine::Engine() {
  games::for_each_game([this](const auto& game) {
    for (const auto& [name, answer] : game.requests())
      requests_[std::string(game.name) + '.' + name] = answer;
  });
  requests_["catalogue"] = [](const Json& /*request*/) {
    return games::array_of(games::patiences(), std::mem_fn(&patience::Listing::entry));
  };
  for (const auto& known : games::patiences().front().requests()) {
    requests_["own." + known.first] = [name = known.first](const Json& request) {
      return ask_own_game(string_at(request.at("options"), "rules"), name, request);
    };
  }
  requests_["own.check"] = [](const Json& request) {
    return ask_own_game(string_at(request, "text"), "rules", request);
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
