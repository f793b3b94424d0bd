#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/numbered.hpp"
#include "cardsmith/clock/odds.hpp"
#include "cardsmith/clock/trace.hpp"
#include "cardsmith/draw/clock_svg.hpp"
#include "cardsmith/text/clock_reader.hpp"
#include "cardsmith/text/clock_writer.hpp"
#include "wasm/answers.hpp"
#include "wasm/deals.hpp"

namespace cardsmith::wasm {
namespace {

using text::pile_letter;

clock::Deck deck_of(const Json& request) {
  return deal_of<text::ClockReader>(request, clock::numbered_deck);
}

clock::Rules rules_of(const Json& request) {
  return string_at(request, "rules") == "relaxed" ? clock::Rules::relaxed : clock::Rules::classic;
}

/// The game with the draw that the request chose, or else under the rules `otherwise`.
clock::Trace trace_of(const clock::Deck& deck, const Json& request, clock::Rules otherwise) {
  if (!request.contains("draw")) return clock::trace(deck, otherwise);
  const std::string& name = string_at(request, "draw");
  const std::optional<Rank> pile = parse_rank(name);
  if (!pile) throw std::invalid_argument(text::in_quotes(name) + " is not a pile");
  if (rules_of(request) != clock::Rules::relaxed) {
    throw std::invalid_argument("the classic rules have no draw");
  }
  return clock::trace_with_draw(deck, *pile);
}

std::string text_of(const clock::Deck& deck) {
  std::string lines;
  text::append_deal(lines, deck);
  return lines + "#\n";
}

Json piles_of(const clock::Deck& deck) {
  Json piles = Json::array();
  for (int hour = 0; hour < kRanks; ++hour) {
    const auto pile = static_cast<Rank>(hour);
    Json cards = Json::array();
    for (int depth = 0; depth < clock::kPileSize; ++depth) {
      cards.push_back(rank_first(deck.dealt(pile, depth)));
    }
    piles.push_back({{"name", pile_letter(pile)}, {"cards", cards}});
  }
  return piles;
}

Json move_json(clock::Move move) {
  return {{"from", pile_letter(move.from)},
          {"card", rank_first(move.card)},
          {"to", pile_letter(move.card.rank())}};
}

Json loop_json(const clock::Deck& deck, const std::vector<Rank>& loop) {
  return array_of(loop, [&](Rank pile) {
    return move_json({pile, deck.dealt(pile, clock::kPileSize - 1)});
  });
}

Json draws_of(const clock::Trace& best) {
  return array_of(best.draws, [&](const clock::Result& result) {
    return Json{{"pile", pile_letter(result.draw.value())},
                {"exposed", result.exposed},
                {"won", result.won()},
                {"best", result.exposed == best.result.exposed}};
  });
}

Json odds_of(clock::Rules rules) {
  Json exposed = Json::array();
  for (int cards = 0; cards <= kCards; ++cards) {
    exposed.push_back(clock::chance_to_expose(cards).to_double());
  }
  return {{"exposed", exposed}, {"win", clock::chance_to_win(rules).to_double()}};
}

}  // namespace

Json clock_read(const Json& request) {
  text::ClockReader reader(text::source_of(string_at(request, "text"), kSourceName));
  Json found{{"deals", read_all(reader, text_of)}};
  if (const auto warning = reader.warning_about_the_rest()) found["warning"] = *warning;
  return found;
}

Json clock_game(const Json& request) {
  const clock::Deck deck = deck_of(request);
  const clock::Rules rules = rules_of(request);
  // Until the player chooses a draw, the game stops at the fourth king.
  const clock::Trace trace = trace_of(deck, request, clock::Rules::classic);
  return {{"text", text_of(deck)},
          {"piles", piles_of(deck)},
          {"moves", array_of(trace.moves, move_json)},
          {"classicMoves", trace.classic_moves},
          {"won", trace.result.won()},
          {"loops", array_of(trace.loops, [&](const auto& loop) { return loop_json(deck, loop); })},
          {"draws", draws_of(clock::trace(deck, rules))},
          {"odds", odds_of(rules)}};
}

Json clock_diagram(const Json& request) {
  const clock::Deck deck = deck_of(request);
  return draw::clock_svg(deck, trace_of(deck, request, rules_of(request)),
                         string_at(request, "title"));
}

}  // namespace cardsmith::wasm
