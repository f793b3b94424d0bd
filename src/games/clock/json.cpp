#include "games/clock/json.hpp"

#include <fmt/compile.h>

#include <iterator>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/odds.hpp"
#include "text/json.hpp"

namespace cardsmith::clock {
namespace {

using text::array_of;
using text::Json;

/// An object with `value(cards)` for each count that a game can end on.
template <class Value>
Json by_cards_exposed(Value value) {
  Json object;
  for (int cards = 0; cards <= kCards; ++cards) {
    if (chance_to_expose(cards).numerator != 0) object[std::to_string(cards)] = value(cards);
  }
  return object;
}

Json simulation_json(const Simulation& found, Rules rules) {
  Json object{{"decks", found.decks}, {"seed", std::to_string(found.seed)}};
  if (found.skipped > 0) object["skip"] = std::to_string(found.skipped);
  if (rules == Rules::classic) {
    object["win"] = json_of(found.exposed[kCards]);
    object["exposed"] = by_cards_exposed([&](int cards) { return json_of(found.exposed[cards]); });
  } else {
    object["win"] = json_of(found.fullest_pile_win);
    object["best_draw_win"] = json_of(found.best_draw_win);
  }
  return object;
}

}  // namespace

void append_answer_json(std::string& out, const Result& result, Rules rules,
                        const text::DealName& name) {
  fmt::format_to(std::back_inserter(out), FMT_COMPILE(R"({{"exposed":{},"last":"{}","won":{})"),
                 result.exposed, rank_first(result.last), result.won());
  if (rules == Rules::relaxed) {
    out += R"(,"draw":)";
    out += result.draw ? std::string{'"', letter(*result.draw), '"'} : "null";
  }
  text::close_object(out, name);
}

void append_deal_json(std::string& out, const Deck& deck, DealNumber number) {
  out += fmt::format(R"({{"number":"{}","deck":)", number.to_string());
  text::append_cards(out, deck.cards(), rank_first);
  text::close_object(out);
}

std::string pile_letter(Rank pile) { return {letter(pile)}; }

Json answer_json(const Result& result, Rules rules) {
  std::string line;
  append_answer_json(line, result, rules, {});
  return text::parse_json(line);
}

Json move_json(Move move) {
  return {{"from", pile_letter(move.from)}, {"card", rank_first(move.card)}};
}

Json pile_json(const Deck& deck, Rank pile) {
  Json cards;
  for (int depth = 0; depth < kPileSize; ++depth)
    cards.push_back(rank_first(deck.dealt(pile, depth)));
  return cards;
}

Json explanation_json(const Deck& deck, const Trace& trace, Rules rules) {
  Json object = answer_json(trace.result, rules);
  for (int i = 0; i < kRanks; ++i) {
    const auto pile = static_cast<Rank>(i);
    object["piles"][pile_letter(pile)] = pile_json(deck, pile);
    object["face_down"][pile_letter(pile)] = array_of(trace.face_down[i], rank_first);
  }
  object["moves"] = array_of(trace.moves, move_json);
  object["loops"] =
      array_of(trace.loops, [](const auto& loop) { return array_of(loop, pile_letter); });
  if (rules == Rules::relaxed) {
    object["classic_moves"] = trace.classic_moves;
    object["draws"] =
        array_of(trace.draws, [&](const Result& draw) { return answer_json(draw, rules); });
  }
  return object;
}

Json odds_json(Rules rules, const std::optional<Simulation>& simulation) {
  Json object{{"win", chance_to_win(rules).to_string()}};
  if (rules == Rules::classic) {
    object["exposed"] =
        by_cards_exposed([](int cards) { return chance_to_expose(cards).to_string(); });
  }
  if (simulation) object["simulation"] = simulation_json(*simulation, rules);
  object["game"] = "clock";
  object["rules"] = {{"rules", rules == Rules::classic ? "classic" : "relaxed"}};
  object["seed"] = simulation ? Json(std::to_string(simulation->seed)) : Json();
  return object;
}

}  // namespace cardsmith::clock
