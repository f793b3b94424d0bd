// The answers to the page's requests.
#include <fmt/format.h>

#include "games/patience/explain/explanation.hpp"
#include "games/patience/explain/phrases.hpp"
#include "games/patience/history.hpp"
#include "games/patience/listing.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/web/gestures.hpp"
#include "games/patience/web/table.hpp"
#include "games/patience/writer.hpp"

namespace cardsmith::patience {
namespace {

using games::Json;
using games::string_at;

/// A phone has room for these tables, and for the gaps that they leave behind as they grow.
Limits page_limits(std::uint64_t positions = 200'000'000) { return {positions, 64 << 20}; }

/// The positions for a question that may be left open.
constexpr std::uint64_t kQuickLook = 1'000'000;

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

Game game_of(const Rules& rules, const Json& request) {
  const auto numbered = [&](DealNumber number) { return rules.numbered(number); };
  Game game(rules,
            games::deal_of<Reader>(request, text::Numbering::pysol, numbered, rules.shape()));
  play_history(game, string_at(request, "moves"));
  return game;
}

Json outcome_json(Outcome outcome, bool was_hopeless = false) {
  return {{"result", to_string(outcome.result)},
          {"left", outcome.left ? Json(*outcome.left) : Json()},
          {"wasHopeless", was_hopeless}};
}

Json answer_paste(const Listing& game, const Json& request) {
  const Rules& rules = *requested_variant(game, request).rules;
  const auto write = [&](const Position& position) {
    return board_for_link(rules.shape(), position);
  };
  return games::read_paste<Reader>(request, write, rules.shape(), ReadOptions{&game});
}

Json answer_touch(const Rules& rules, const Json& request) {
  const Game game = game_of(rules, request);
  const Gestures gestures(game);
  const std::string& from = string_at(request, "from");
  if (request.contains("to")) return gestures.drop(from, string_at(request, "to"));
  const std::optional<std::string> move = gestures.tap(from);
  return move ? Json(*move) : Json();
}

Json answer_figure(const Rules& rules, const Json& request) {
  return diagram(game_of(rules, request), View::players, {string_at(request, "title")});
}

Json answer_solve(const Rules& rules, const Json& request) {
  const Game game = game_of(rules, request);
  const Solution best = solve_briefly(game, page_limits());
  const bool was_hopeless =
      best.result == Result::lost &&
      decide(game.after_first(0), page_limits(kQuickLook)).result == Result::lost;
  return {{"outcome", outcome_json(best.outcome(), was_hopeless)},
          {"moves", write_line(game, best.moves)}};
}

Json answer_blame(const Rules& rules, const Json& request) {
  const Game game = game_of(rules, request);
  Solver solver(page_limits());
  const Outcome now = solver.solve(game).outcome();
  const Review found = review(game, now, solver);
  Json object{{"now", outcome_json(now, found.best.result == Result::lost)},
              {"words", describe(game, now, found)}};
  if (const std::optional<Mistake>& mistake = found.first_mistake) {
    object["mistake"] = {
        {"turn", mistake->turn},
        {"after", outcome_json(mistake->taken.outcome)},
        {"instead", in_words(mistake->better.move, rules.shape())},
        {"better",
         {{"outcome", outcome_json(mistake->better.outcome)},
          {"moves", write_line(game.after_first(mistake->turn), found.better_line)}}}};
  }
  return object;
}

Json answer_decide(const Rules& rules, const Json& request) {
  return to_string(decide(game_of(rules, request), page_limits(kQuickLook)).result);
}

Json answer_table(const Listing& game, const Json& request) {
  const Variant chosen = requested_variant(game, request);
  Json table = table_json(game_of(*chosen.rules, request), string_at(request, "undone"));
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
  const auto by_rules = [this](Json (*answer)(const Rules&, const Json&)) {
    return [this, answer](const Json& request) {
      return answer(*requested_variant(*this, request).rules, request);
    };
  };
  return {{"read", by_game(answer_paste)},     {"table", by_game(answer_table)},
          {"rules", by_game(answer_rules)},    {"touch", by_rules(answer_touch)},
          {"figure", by_rules(answer_figure)}, {"solve", by_rules(answer_solve)},
          {"blame", by_rules(answer_blame)},   {"decide", by_rules(answer_decide)}};
}

}  // namespace cardsmith::patience
