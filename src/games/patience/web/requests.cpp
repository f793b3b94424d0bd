// The answers to the page's requests.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "games/patience/explanation.hpp"
#include "games/patience/listing.hpp"
#include "games/patience/phrases.hpp"
#include "games/patience/reader.hpp"
#include "games/patience/web/gestures.hpp"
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

/// A request's "variant" is one of the choices of the game's option. It may be left out.
const Rules& requested_rules(const Listing& game, const Json& request) {
  if (!request.contains("variant")) return *game.variants[game.usual].rules;
  const std::string& wanted = string_at(request, "variant");
  const std::vector<std::string> choices = game.option.choices();
  const auto found = std::find(choices.begin(), choices.end(), wanted);
  if (found == choices.end())
    throw std::invalid_argument("there are no rules called " + text::in_quotes(wanted));
  return *game.variants[found - choices.begin()].rules;
}

Sitting sitting_of(const Rules& rules, const Json& request) {
  const auto numbered = [&](DealNumber number) { return rules.numbered(number); };
  Sitting sitting(
      {rules, games::deal_of<Reader>(request, text::Numbering::pysol, numbered, rules.shape())});
  sitting.play(string_at(request, "moves"));
  return sitting;
}

std::string board_text(const Rules& rules, const Position& position) {
  std::string lines;
  append_board(lines, rules.shape(), position);
  return lines;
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
  constexpr std::array kRoles{"column", "place",  "cell",  "home",   "foundation",
                              "talon",  "turner", "waste", "removed"};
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

Json answer_paste(const Rules& rules, const Json& request) {
  const auto write = [&](const Position& position) { return board_text(rules, position); };
  return games::read_paste<Reader>(request, write, rules.shape());
}

Json answer_table(const Rules& rules, const Json& request) {
  const Sitting sitting = sitting_of(rules, request);
  Sitting redone = sitting;
  redone.play(string_at(request, "undone"));
  const Game& game = sitting.game();
  const Gestures gestures(sitting);
  const Stacks& stacks = gestures.stacks();
  const auto named = [&](Move move) {
    return Json{{"move", to_string(move)}, {"words", in_words(move, rules.shape())}};
  };
  const auto gesture_json = [&](const Gesture& gesture) {
    Json object = named(gesture.move);
    object["from"] = gesture.from;
    object["to"] = gesture.to;
    return object;
  };
  return {{"text", board_text(rules, game.start())},
          {"written", redone.written()},
          {"line", array_of(redone.game().history(), named)},
          {"made", game.history().size()},
          {"width", stacks.width},
          {"depth", stacks.depth},
          {"builds", rules.shape().builds()},
          {"stacks", array_of(stacks.all, stack_json)},
          {"hidden", array_of(stacks.hidden, rank_first)},
          {"pass", game.position().redeals + 1},
          {"left", game.cards_left()},
          {"gestures", array_of(gestures.all(), gesture_json)},
          {"finish", array_of(finishing_moves(game), by_cards)}};
}

Json answer_touch(const Rules& rules, const Json& request) {
  const Sitting sitting = sitting_of(rules, request);
  const Gestures gestures(sitting);
  const std::string& from = string_at(request, "from");
  if (request.contains("to")) return gestures.drop(from, string_at(request, "to"));
  const std::optional<std::string> move = gestures.tap(from);
  return move ? Json(*move) : Json();
}

Json answer_figure(const Rules& rules, const Json& request) {
  return diagram(sitting_of(rules, request).game(), View::players, {string_at(request, "title")});
}

Json answer_solve(const Rules& rules, const Json& request) {
  const Game game = sitting_of(rules, request).game();
  const Solution best = solve_briefly(game, page_limits());
  const bool was_hopeless =
      best.result == Result::lost &&
      decide(game.after_first(0), page_limits(kQuickLook)).result == Result::lost;
  return {{"outcome", outcome_json(best.outcome(), was_hopeless)},
          {"moves", array_of(best.moves, by_cards)}};
}

Json answer_blame(const Rules& rules, const Json& request) {
  const Game game = sitting_of(rules, request).game();
  Solver solver(page_limits());
  const Outcome now = solver.solve(game).outcome();
  const Review found = review(game, now, solver);
  Json object{{"now", outcome_json(now, found.best.result == Result::lost)},
              {"words", describe(game, now, found)}};
  if (const std::optional<Mistake>& mistake = found.first_mistake) {
    object["mistake"] = {{"turn", mistake->turn},
                         {"after", outcome_json(mistake->taken.outcome)},
                         {"better",
                          {{"outcome", outcome_json(mistake->better.outcome)},
                           {"moves", array_of(found.better_line, by_cards)}}}};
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

games::Requests Listing::requests() const {
  const auto by_rules = [this](Json (*answer)(const Rules&, const Json&)) {
    return [game = *this, answer](const Json& request) {
      return answer(requested_rules(game, request), request);
    };
  };
  return {{"read", by_rules(answer_paste)},       {"table", by_rules(answer_table)},
          {"touch", by_rules(answer_touch)},      {"figure", by_rules(answer_figure)},
          {"solve", by_rules(answer_solve)},      {"blame", by_rules(answer_blame)},
          {"winnable", by_rules(answer_winnable)}};
}

}  // namespace cardsmith::patience
