#include "wasm/engine.hpp"

#include "cardsmith/text/error.hpp"
#include "wasm/answers.hpp"
#include "wasm/deals.hpp"

namespace cardsmith::wasm {
namespace {

Json answer(const Json& request, helani::Solver& solver) {
  const std::string& ask = string_at(request, "ask");
  if (ask == "clock.read") return clock_read(request);
  if (ask == "clock.game") return clock_game(request);
  if (ask == "clock.diagram") return clock_diagram(request);
  if (ask == "helani.read") return helani_read(request);
  if (ask == "helani.game") return helani_game(request);
  if (ask == "helani.check") return helani_check(request);
  if (ask == "helani.diagram") return helani_diagram(request);
  if (ask == "helani.reply") return helani_reply(request, solver);
  if (ask == "helani.hints") return helani_hints(request, solver);
  if (ask == "helani.review") return helani_review(request, solver);
  throw std::invalid_argument("there is no request called " + text::in_quotes(ask));
}

}  // namespace

std::string reply_to(std::string_view request, helani::Solver& solver) {
  Json reply;
  try {
    reply["answer"] = answer(Json::parse(request), solver);
  } catch (const text::InputError& error) {
    const text::Place place = error.place();
    const std::string cause = error.what() + text::located(kSourceName, place, "").size();
    reply = {{"error", {{"cause", cause}, {"line", place.line}, {"column", place.column}}}};
  } catch (const std::exception& error) {
    reply = {{"error", {{"cause", error.what()}}}};
  }
  return text::json_line(reply);
}

}  // namespace cardsmith::wasm
