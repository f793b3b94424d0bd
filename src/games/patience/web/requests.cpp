// The answers to the page's requests.
#include <fmt/format.h>

#include "games/patience/explain/explanation.hpp"
#include "games/patience/listing.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/web/coach.hpp"
#include "games/patience/web/gestures.hpp"
#include "games/patience/web/table.hpp"
#include "games/patience/writer.hpp"

namespace cardsmith::patience {
namespace {

using games::Json;
using games::string_at;

/// A request's "options" gives values by their fields. Any may be left out.
Variant requested_variant(const Listing& game, const Json& request) {
  const Json given = request.value("options", Json::object());
  return game.variant([&](const RuleOption& each) -> std::optional<std::string> {
    if (!given.contains(each.field())) return std::nullopt;
    const std::string& value = string_at(given, each.field().c_str());
    if (each.values.setting_of(value)) return value;
    throw std::invalid_argument(
        fmt::format(R"(its "{}" must be {})", each.field(), each.values.in_words()));
  });
}

Json answer_paste(const Listing& game, const Json& request) {
  const Rules& rules = *requested_variant(game, request).rules;
  const auto write = [&](const Board& board) {
    return board_for_link(rules.shape(), board.position, board.unnamed);
  };
  return games::read_paste<BoardReader>(request, write, rules.shape(),
                                        ReadOptions{.game = &game, .unknown = Unknown::allowed});
}

Json answer_touch(const Sitting& sitting, const Json& request) {
  const std::string& from = string_at(request, "from");
  if (!sitting.to_name().empty()) throw IllegalMove("a card must be named first");
  if (from.starts_with("??")) throw IllegalMove("that card is unknown");
  const Gestures gestures(sitting.game);
  if (request.contains("to")) return gestures.drop(from, string_at(request, "to"));
  const std::optional<std::string> move = gestures.tap(from);
  return move ? Json(*move) : Json();
}

Json answer_figure(const Sitting& sitting, const Json& request) {
  return diagram(sitting.game, View::players, {string_at(request, "title")}, sitting.stand_ins);
}

Json answer_table(const Listing& game, const Json& request) {
  const Variant chosen = requested_variant(game, request);
  Json table = table_json({*chosen.rules, request});
  table["title"] = game.title;
  table["rules"] = game.words_of(chosen).paragraphs;
  return table;
}

Json answer_rules(const Listing& game, const Json& request) {
  const Variant chosen = requested_variant(game, request);
  const auto menu_json = [](const RuleOption& each) {
    return Json{{"field", each.field()}, {"about", each.about}, {"values", each.values.offered()}};
  };
  return {{"paragraphs", game.words_of(chosen).paragraphs},
          {"menus", games::array_of(game.options, menu_json)},
          {"file", game.file_of != nullptr ? game.file_of(chosen.rules->shape().description) : ""}};
}

}  // namespace

Json Listing::entry() const {
  Json entry{{"name", name},           {"title", title}, {"line", line},
             {"family", family},       {"goal", goal},   {"hasFile", file_of != nullptr},
             {"usual", Json::object()}};
  for (const RuleOption& each : options) {
    entry["usual"][each.field()] = each.values.value_of(each.usual);
    if (each.menu.empty()) continue;
    entry["menu"]["field"] = each.field();
    for (const auto& [setting, label] : each.menu)
      entry["menu"]["choices"][each.values.value_of(setting)] = label;
  }
  return entry;
}

games::Requests Listing::requests() const {
  const auto by_game = [this](Json (*answer)(const Listing&, const Json&)) {
    return [this, answer](const Json& request) { return answer(*this, request); };
  };
  const auto by_sitting = [this](Json (*answer)(const Sitting&, const Json&)) {
    return [this, answer](const Json& request) {
      return answer({*requested_variant(*this, request).rules, request}, request);
    };
  };
  return {{"read", by_game(answer_paste)},       {"table", by_game(answer_table)},
          {"rules", by_game(answer_rules)},      {"touch", by_sitting(answer_touch)},
          {"figure", by_sitting(answer_figure)}, {"solve", by_sitting(answer_solve)},
          {"blame", by_sitting(answer_blame)},   {"decide", by_sitting(answer_decide)},
          {"advise", by_sitting(answer_advise)}, {"weigh", by_sitting(answer_weigh)}};
}

}  // namespace cardsmith::patience
