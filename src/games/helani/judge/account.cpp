#include "games/helani/judge/account.hpp"

#include <fmt/format.h>

#include "cardsmith/cards/names.hpp"
#include "games/helani/json.hpp"
#include "games/helani/writer.hpp"
#include "judge/quoting.hpp"
#include "text/words.hpp"

namespace cardsmith::helani {
namespace {

using judge::indented;
using text::Json;

std::string price_of(const Mistake& mistake) {
  if (!mistake.taken.outcome) return "the game";
  const Total got = *mistake.taken.outcome;
  const Total best = mistake.better.outcome.value();
  if (got.cost != best.cost) return fmt::format("{} more", got.cost - best.cost);
  return text::counted(got.cards - best.cards, "extra card");
}

std::string transcript(const Game& game, const std::optional<Mistake>& mistake) {
  const std::vector<Card>& path = game.path();
  if (path.size() == 1) return "  No card was played.\n";
  const auto cell = [&](std::size_t at) {
    if (at == path.size()) return std::string();
    return fmt::format("{:3} {:>7}", suit_first(path[at]), game.deal().cost(path[at]));
  };
  std::string table = "    turn  solution       Helani\n";
  for (std::size_t at = 1; at < path.size(); at += 2) {
    const bool marked = mistake && mistake->turn + 1 == at;
    std::string row = fmt::format("    {:4}  {:15}{:15}{}", at / 2 + 1, cell(at), cell(at + 1),
                                  marked ? "<- first mistake" : "");
    table += row.erase(row.find_last_not_of(' ') + 1) + '\n';
  }
  return table;
}

}  // namespace

judge::Account account_of(const Trial& trial, const Slip& slip) {
  const std::vector<Card>& path = trial.game.path();
  const std::string deal = input_text(trial.game.deal());
  std::string story = indented(deal) + '\n' + transcript(trial.game, slip.mistake) + '\n';
  Json facts{{"path", text::array_of(path, suit_first)},
             {"ideal", totals_json(trial.ideal)},
             {"mistake", nullptr}};

  if (const auto& mistake = slip.mistake) {
    story += fmt::format(
        "  The first mistake was {0} after {1}, which cost {2}.\n"
        "  With best play, {0} leads to {3}. The better pick, {4}, leads to {5}.\n",
        suit_first(mistake->taken.card), suit_first(path[mistake->turn]), price_of(*mistake),
        describe(mistake->taken.outcome), suit_first(mistake->better.card),
        describe(mistake->better.outcome));
    facts["mistake"] = {{"round", mistake->turn / 2 + 1},
                        {"taken", pick_json(mistake->taken)},
                        {"better", pick_json(mistake->better)}};
  } else if (const auto& due = slip.due) {
    story +=
        fmt::format("  There was no mistake until then. The best pick after {}, {}, leads to {}.\n",
                    suit_first(path.back()), suit_first(due->card), describe(due->outcome));
    facts["due"] = pick_json(*due);
  } else {
    story += "  No pick was a mistake.\n";
  }
  return {trial.ruling, deal, trial.run.errors, story, facts};
}

}  // namespace cardsmith::helani
