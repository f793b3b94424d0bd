// The answers to the page's requests.
#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/numbered.hpp"
#include "cardsmith/clock/odds.hpp"
#include "cardsmith/clock/trace.hpp"
#include "games/clock/diagram.hpp"
#include "games/clock/json.hpp"
#include "games/clock/links.hpp"
#include "games/clock/listing.hpp"
#include "games/clock/reader.hpp"
#include "games/clock/writer.hpp"

namespace cardsmith::clock {
namespace {

using namespace games;

Deck deck_of(const Json& request) {
  return deal_of<Reader>(request, text::Numbering::pysol,
                         [](DealNumber number) { return Deck(numbered_pack(number)); });
}

Rules rules_of(const Json& request) {
  return string_at(request, "rules") == "relaxed" ? Rules::relaxed : Rules::classic;
}

/// The game with the draw that the request chose, or else under the rules `otherwise`.
Trace trace_of(const Deck& deck, const Json& request, Rules otherwise) {
  if (!request.contains("draw")) return trace(deck, otherwise);
  const std::string& name = string_at(request, "draw");
  const std::optional<Rank> pile = parse_rank(name);
  if (!pile) throw std::invalid_argument(text::in_quotes(name) + " is not a pile");
  if (rules_of(request) != Rules::relaxed) {
    throw std::invalid_argument("the classic rules have no draw");
  }
  return trace_with_draw(deck, *pile);
}

std::string text_of(const Deck& deck) {
  std::string lines;
  append_deal(lines, deck);
  return lines + "#\n";
}

Json piles_of(const Deck& deck) {
  Json piles = Json::array();
  for (int hour = 0; hour < kRanks; ++hour) {
    const auto pile = static_cast<Rank>(hour);
    piles.push_back({{"name", pile_letter(pile)}, {"cards", pile_json(deck, pile)}});
  }
  return piles;
}

Json move_with_target(Move move) {
  Json object = move_json(move);
  object["to"] = pile_letter(move.card.rank());
  return object;
}

Json loop_json(const Deck& deck, const std::vector<Rank>& loop) {
  return array_of(loop, [&](Rank pile) { return move_with_target(bottom_card(deck, pile)); });
}

Json draws_of(const Trace& best) {
  return array_of(best.draws, [&](const Result& result) {
    Json object = answer_json(result, Rules::relaxed);
    object["best"] = result.exposed == best.result.exposed;
    return object;
  });
}

Json odds_of(Rules rules) {
  Json exposed = Json::array();
  for (int cards = 0; cards <= kCards; ++cards) {
    exposed.push_back(chance_to_expose(cards).to_double());
  }
  return {{"exposed", exposed}, {"win", chance_to_win(rules).to_double()}};
}

Json answer_read(const Json& request) { return read_paste<Reader>(request, text_of); }

Json answer_game(const Json& request) {
  const Deck deck = deck_of(request);
  const Rules rules = rules_of(request);
  // Until the player chooses a draw, the game stops at the fourth king.
  const Trace played = trace_of(deck, request, Rules::classic);
  return {
      {"text", text_of(deck)},
      {"piles", piles_of(deck)},
      {"moves", array_of(played.moves, move_with_target)},
      {"classicMoves", played.classic_moves},
      {"won", played.result.won()},
      {"loops", array_of(played.loops, [&](const auto& loop) { return loop_json(deck, loop); })},
      {"draws", draws_of(trace(deck, rules))},
      {"odds", odds_of(rules)}};
}

Json answer_diagram(const Json& request) {
  const Deck deck = deck_of(request);
  return diagram(deck, trace_of(deck, request, rules_of(request)), {string_at(request, "title")});
}

}  // namespace

Requests Listing::requests() {
  return {{"read", answer_read}, {"game", answer_game}, {"diagram", answer_diagram}};
}

}  // namespace cardsmith::clock
