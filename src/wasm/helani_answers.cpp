#include "cardsmith/cards/names.hpp"
#include "cardsmith/draw/helani_svg.hpp"
#include "cardsmith/helani/numbered.hpp"
#include "cardsmith/helani/review.hpp"
#include "cardsmith/text/helani_reader.hpp"
#include "cardsmith/text/helani_writer.hpp"
#include "cardsmith/text/history.hpp"
#include "wasm/answers.hpp"
#include "wasm/deals.hpp"

namespace cardsmith::wasm {
namespace {

using text::pick_json;
using text::totals_json;

helani::Opponent opponent_of(const Json& request) {
  const std::string& name = string_at(request, "opponent");
  if (name == "perfect") return helani::Opponent::perfect;
  return name == "none" ? helani::Opponent::none : helani::Opponent::greedy;
}

helani::Game game_of(const Json& request) {
  const auto numbered = [](std::uint64_t number) { return helani::numbered_deal(number); };
  helani::Game game(deal_of<text::HelaniReader>(request, numbered), {opponent_of(request)});
  text::play_history(game, string_at(request, "moves"));
  return game;
}

std::string text_of(const helani::Deal& deal) {
  std::string lines;
  text::append_deal(lines, deal);
  return lines;
}

const char* name_of(helani::Status status) {
  if (status == helani::Status::playing) return "playing";
  return status == helani::Status::finished ? "finished" : "dead-end";
}

/// Each card of a path after the start card, and who laid it.
Json turns_of(const helani::Game& game, const std::vector<Card>& path) {
  Json turns = Json::array();
  for (std::size_t i = 1; i < path.size(); ++i) {
    turns.push_back({{"card", suit_first(path[i])}, {"side", text::name(game.side_at(i))}});
  }
  return turns;
}

}  // namespace

Json helani_read(const Json& request) {
  text::HelaniReader reader(text::source_of(string_at(request, "text"), kSourceName));
  return {{"deals", read_all(reader, text_of)}};
}

Json helani_game(const Json& request) {
  const helani::Game game = game_of(request);
  const helani::Deal& deal = game.deal();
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
          {"turn", text::name(game.turn())},
          {"picks", array_of(game.picks(), priced)}};
}

Json helani_check(const Json& request) {
  game_of(request).play(parse_card(string_at(request, "pick")).value());
  return true;
}

Json helani_diagram(const Json& request) {
  return draw::helani_svg(game_of(request), string_at(request, "title"));
}

Json helani_reply(const Json& request, helani::Solver& solver) {
  return suit_first(solver.best_pick(game_of(request)));
}

Json helani_hints(const Json& request, helani::Solver& solver) {
  const std::vector<helani::Pick> picks = solver.picks(game_of(request));
  return array_of(picks, [&](const helani::Pick& pick) {
    Json hint = pick_json(pick);
    hint["best"] = helani::is_best(pick, picks);
    return hint;
  });
}

Json helani_review(const Json& request, helani::Solver& solver) {
  const helani::Game game = game_of(request);
  const helani::Review found = helani::review(game, solver);
  Json review{{"score", found.score},
              {"ideal", totals_json(found.ideal)},
              {"bestLine", turns_of(game, found.best.path)}};
  if (const auto& mistake = found.first_mistake) {
    review["mistake"] = {{"turn", mistake->turn},
                         {"taken", pick_json(mistake->taken)},
                         {"better", pick_json(mistake->better)}};
  }
  return review;
}

}  // namespace cardsmith::wasm
