// The answers to the page's requests.
#include <memory>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/helani/numbered.hpp"
#include "cardsmith/helani/review.hpp"
#include "games/helani/diagram.hpp"
#include "games/helani/history.hpp"
#include "games/helani/json.hpp"
#include "games/helani/listing.hpp"
#include "games/helani/reader.hpp"
#include "games/helani/writer.hpp"

namespace cardsmith::helani {
namespace {

using namespace games;

Opponent opponent_of(const Json& request) {
  const std::string& name = string_at(request, "opponent");
  if (name == "perfect") return Opponent::perfect;
  return name == "none" ? Opponent::none : Opponent::greedy;
}

Game game_of(const Json& request) {
  const auto numbered = [](DealNumber number) { return numbered_deal(number.value()); };
  Game game(deal_of<Reader>(request, text::Numbering::own_64, numbered), {opponent_of(request)});
  play_history(game, string_at(request, "moves"));
  return game;
}

std::string text_of(const Deal& deal) {
  std::string lines;
  append_deal(lines, deal);
  return lines;
}

const char* name_of(Status status) {
  if (status == Status::playing) return "playing";
  return status == Status::finished ? "finished" : "dead-end";
}

/// Each card of a path after the start card, and who laid it.
Json turns_of(const Game& game, const std::vector<Card>& path) {
  Json turns = Json::array();
  for (std::size_t i = 1; i < path.size(); ++i) {
    turns.push_back({{"card", suit_first(path[i])}, {"side", name(game.side_at(i))}});
  }
  return turns;
}

Json answer_read(const Json& request) { return read_paste<Reader>(request, text_of); }

Json answer_game(const Json& request) {
  const Game game = game_of(request);
  const Deal& deal = game.deal();
  const auto priced = [&](Card card) {
    return Json{{"card", suit_first(card)}, {"cost", deal.cost(card)}};
  };
  return {{"text", text_of(deal)},
          {"pack", array_of(CardSet::pack(), priced)},
          {"start", suit_first(deal.start())},
          {"end", suit_first(deal.end())},
          {"turns", turns_of(game, game.path())},
          {"total", totals_json(game.total())},
          {"status", name_of(game.status())},
          {"turn", name(game.turn())},
          {"picks", array_of(game.picks(), priced)}};
}

Json answer_check(const Json& request) {
  game_of(request).play(parse_card(string_at(request, "pick")).value());
  return true;
}

Json answer_diagram(const Json& request) {
  return diagram(game_of(request), {string_at(request, "title")});
}

Json answer_reply(const Json& request, Solver& solver) {
  return suit_first(solver.best_pick(game_of(request)));
}

Json answer_hints(const Json& request, Solver& solver) {
  const std::vector<Pick> picks = solver.picks(game_of(request));
  return array_of(picks, [&](const Pick& pick) {
    Json hint = pick_json(pick);
    hint["best"] = is_best(pick, picks);
    return hint;
  });
}

Json answer_review(const Json& request, Solver& solver) {
  const Game game = game_of(request);
  const Review found = review(game, solver);
  Json object{{"score", found.score},
              {"ideal", totals_json(found.ideal)},
              {"bestLine", turns_of(game, found.best.path)}};
  if (const auto& mistake = found.first_mistake) {
    object["mistake"] = {{"turn", mistake->turn},
                         {"taken", pick_json(mistake->taken)},
                         {"better", pick_json(mistake->better)}};
  }
  return object;
}

}  // namespace

Requests Listing::requests() {
  // Keeping one solver only makes later turns cheap.
  const auto searching = [solver = std::make_shared<Solver>()](auto answer) {
    return [solver, answer](const Json& request) { return answer(request, *solver); };
  };
  return {{"read", answer_read},
          {"game", answer_game},
          {"check", answer_check},
          {"diagram", answer_diagram},
          {"reply", searching(answer_reply)},
          {"hints", searching(answer_hints)},
          {"review", searching(answer_review)}};
}

}  // namespace cardsmith::helani
