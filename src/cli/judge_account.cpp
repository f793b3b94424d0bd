#include "cli/judge_account.hpp"

#include <fmt/format.h>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/trace.hpp"
#include "cardsmith/text/helani_writer.hpp"
#include "judge/quoting.hpp"

namespace cardsmith::cli {
namespace {

using judge::indented;
using text::Json;
using text::pick_json;

std::string price_of(const helani::Mistake& mistake) {
  if (!mistake.taken.outcome) return "the game";
  const helani::Total got = *mistake.taken.outcome;
  const helani::Total best = mistake.better.outcome.value();
  if (got.cost != best.cost) return fmt::format("{} more", got.cost - best.cost);
  const int extra = got.cards - best.cards;
  return fmt::format("{} extra card{}", extra, extra == 1 ? "" : "s");
}

std::string transcript(const helani::Game& game, const std::optional<helani::Mistake>& mistake) {
  const std::vector<Card>& path = game.path();
  if (path.size() == 1) return "  No card was laid.\n";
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

Account account_of(const judge::ClockTrial& trial, const judge::Decks& decks) {
  Account account{trial.ruling, judge::input_text(decks), trial.run.errors, "", Json::object()};
  if (!trial.difference || !trial.difference->expected) {
    account.story = "  Every deck had its right answer.\n";
    return account;
  }
  const auto& [line, expected, printed] = *trial.difference;
  std::string turned;
  for (int count = 0; const clock::Move& move : clock::trace(decks[line]).moves) {
    turned += rank_first(move.card) + (++count % kRanks == 0 ? '\n' : ' ');
  }
  turned.pop_back();
  const std::string listed = judge::input_text({decks[line]});
  account.story = fmt::format("  Deck {} of {}:\n{}\n  The answer is {}, as these turn up:\n{}",
                              line + 1, decks.size(), indented(listed.substr(0, listed.find('#'))),
                              *expected, indented(turned));
  account.facts = {{"deck", line + 1},
                   {"expected", *expected},
                   {"printed", printed ? Json(printed->substr(0, kExcerptBytes)) : Json()}};
  return account;
}

Account account_of(const judge::HelaniTrial& trial, const judge::Diagnosis& diagnosis) {
  const std::vector<Card>& path = trial.game.path();
  const std::string deal = judge::input_text(trial.game.deal());
  std::string story = indented(deal) + '\n' + transcript(trial.game, diagnosis.mistake) + '\n';
  Json facts{{"path", text::array_of(path, suit_first)},
             {"ideal", text::totals_json(trial.ideal)},
             {"mistake", nullptr}};

  if (const auto& mistake = diagnosis.mistake) {
    story += fmt::format(
        "  The first mistake was {0} after {1}, which cost {2}.\n"
        "  With best play, {0} leads to {3}. The better pick, {4}, leads to {5}.\n",
        suit_first(mistake->taken.card), suit_first(path[mistake->turn]), price_of(*mistake),
        text::describe(mistake->taken.outcome), suit_first(mistake->better.card),
        text::describe(mistake->better.outcome));
    facts["mistake"] = {{"round", mistake->turn / 2 + 1},
                        {"taken", pick_json(mistake->taken)},
                        {"better", pick_json(mistake->better)}};
  } else if (const auto& due = diagnosis.due) {
    story +=
        fmt::format("  Nothing was lost until then. The best pick after {}, {}, leads to {}.\n",
                    suit_first(path.back()), suit_first(due->card), text::describe(due->outcome));
    facts["due"] = pick_json(*due);
  } else {
    story += "  No pick was a mistake.\n";
  }
  return {trial.ruling, deal, trial.run.errors, story, facts};
}

}  // namespace cardsmith::cli
