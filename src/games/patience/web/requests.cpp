// The answers to the page's requests.
#include <fmt/format.h>

#include <array>

#include "games/patience/explain/explanation.hpp"
#include "games/patience/explain/phrases.hpp"
#include "games/patience/history.hpp"
#include "games/patience/listing.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/web/gestures.hpp"
#include "games/patience/words.hpp"
#include "games/patience/writer.hpp"

namespace cardsmith::patience {
namespace {

using games::array_of;
using games::Json;
using games::string_at;

/// A phone has room for these tables, and for the gaps that they leave behind as they grow.
Limits page_limits(std::uint64_t positions = 200'000'000) { return {positions, 64 << 20}; }

/// The positions for a question that may be left open.
constexpr std::uint64_t kQuickLook = 2'000'000;

/// A request's "options" gives values by their fields. Any may be left out.
Variant requested_variant(const Listing& game, const Json& request) {
  const Json given = request.value("options", Json::object());
  return game.variant([&](const RuleOption& each) -> std::optional<std::string> {
    if (!given.contains(each.field())) return std::nullopt;
    return string_at(given, each.field().c_str());
  });
}

Game game_of(const Rules& rules, const Json& request) {
  const auto numbered = [&](DealNumber number) { return rules.numbered(number); };
  Game game(rules,
            games::deal_of<Reader>(request, text::Numbering::pysol, numbered, rules.shape()));
  play_history(game, string_at(request, "moves"));
  return game;
}

/// As in "It is better to ...".
std::string in_words(Move move, const Shape& shape) {
  const std::string card = rank_first(move.card);
  switch (move.kind) {
    case Move::Kind::take:
      return (shape.foundation == Foundation::none ? "remove " : "take ") + card;
    case Move::Kind::pair:
      return fmt::format("remove {} and {}", card, rank_first(move.other));
    case Move::Kind::onto:
      return fmt::format("move {} onto {}", card, rank_first(move.other));
    case Move::Kind::cell:
      return fmt::format("move {} to a cell", card);
    case Move::Kind::space:
      return fmt::format("move {} to an empty column", card);
    case Move::Kind::home:
      return fmt::format("send {} home", card);
    default:
      return to_string(move);
  }
}

Json stack_json(const Stack& stack) {
  constexpr std::array kRoles{"column", "place",  "cell",  "home",    "foundation",
                              "talon",  "turner", "waste", "removed", "reserve"};
  return {{"role", kRoles.at(static_cast<std::size_t>(stack.role))},
          {"name", stack.name},
          {"x", stack.x},
          {"y", stack.y},
          {"cards", array_of(stack.cards, rank_first)},
          {"index", stack.index},
          {"covered", stack.is_covered}};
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

Json answer_table(const Rules& rules, const Json& request) {
  const Game game = game_of(rules, request);
  const Gestures gestures(game);
  const Layout& layout = gestures.layout();
  const auto named = [&](const Game& before, Move move) {
    return Json{{"move", write_move(before, before.as_listed(move))},
                {"words", in_words(move, rules.shape())}};
  };
  const auto gesture_json = [&](const Gesture& gesture) {
    Json object = named(game, gesture.move);
    object["from"] = gesture.from;
    object["to"] = gesture.to;
    return object;
  };
  Game redone = game;
  play_history(redone, string_at(request, "undone"));
  Game along = game.after_first(0);
  std::vector<std::string> written;
  Json line = Json::array();
  for (const Move move : redone.history()) {
    written.push_back(write_move(along, move));
    line.push_back(named(along, move));
    along.play(move);
  }
  return {{"text", board_for_link(rules.shape(), game.start())},
          {"written", written},
          {"line", line},
          {"made", game.history().size()},
          {"width", layout.width},
          {"depth", layout.depth},
          {"builds", rules.shape().builds()},
          {"stacks", array_of(layout.stacks, stack_json)},
          {"hidden", array_of(layout.hidden.cards(), rank_first)},
          {"pass", game.position().redeals + 1},
          {"left", game.cards_left()},
          {"gestures", array_of(gestures.all(), gesture_json)},
          {"finish", write_line(game, finishing_moves(game))}};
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
        {"better",
         {{"outcome", outcome_json(mistake->better.outcome)},
          {"moves", write_line(game.after_first(mistake->turn), found.better_line)}}}};
  }
  return object;
}

/// The first of the request's numbers whose deal is soon proved to be won, or null.
Json answer_winnable(const Rules& rules, const Json& request) {
  for (const Json& number : request.at("numbers")) {
    const Game game(rules, text::deal_number(number.get<std::string>(), text::Numbering::pysol));
    if (decide(game, page_limits(kQuickLook)).result == Result::won) return number;
  }
  return nullptr;
}

}  // namespace

Json Listing::entry() const {
  Json menus = Json::array();
  for (const RuleOption& each : options) {
    if (each.menu.empty()) continue;
    Json labels;
    for (const auto& [setting, label] : each.menu) labels[each.values.value_of(setting)] = label;
    menus.push_back({{"field", each.field()},
                     {"choices", labels},
                     {"usual", each.values.value_of(each.usual)}});
  }
  return {{"name", name},
          {"title", title},
          {"line", line},
          {"goal", goal},
          {"board", deal_in_words(usual().rules->shape())},
          {"options", menus}};
}

games::Requests Listing::requests() const {
  const auto by_rules = [this](Json (*answer)(const Rules&, const Json&)) {
    return [this, answer](const Json& request) {
      return answer(*requested_variant(*this, request).rules, request);
    };
  };
  const auto table_with_rules = [this](const Json& request) {
    const Variant chosen = requested_variant(*this, request);
    Json table = answer_table(*chosen.rules, request);
    table["rules"] = words_of(chosen).paragraphs;
    return table;
  };
  return {{"read", [this](const Json& request) { return answer_paste(*this, request); }},
          {"table", table_with_rules},
          {"touch", by_rules(answer_touch)},
          {"figure", by_rules(answer_figure)},
          {"solve", by_rules(answer_solve)},
          {"blame", by_rules(answer_blame)},
          {"winnable", by_rules(answer_winnable)}};
}

}  // namespace cardsmith::patience
