#include <fmt/format.h>

#include <map>

#include "check/dealing.hpp"
#include "games/patience/commands/commands.hpp"
#include "games/patience/explain/phrases.hpp"
#include "games/patience/history.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/writer.hpp"

namespace cardsmith::patience {
namespace {

using check::From;

class Referee final : public check::Referee {
 public:
  Referee(Game game, const Resources& resources) : game_(std::move(game)), pool_(resources) {}

 private:
  Game game_at(From from) const { return from == From::start ? game_.after_first(0) : game_; }

  void play(std::string_view moves) override { play_history(game_, moves); }

  std::vector<std::string> outcome(From from) override {
    const Game game = game_at(from);
    const auto [known, is_new] = known_.try_emplace(game.history().size());
    if (is_new) known->second = pool_.solve(game).outcome();
    const Outcome best = known->second;
    if (best.result == Result::unknown) return {};
    return {verdict(best), std::string(to_string(best.result))};
  }

  std::string evidence(From from) override {
    const Game game = game_at(from);
    const Solution best = pool_.solve_briefly(game);
    const std::optional<Mistake> mistake = review(game, best.outcome(), pool_).first_mistake;
    if (mistake) return describe(game, *mistake);
    if (best.moves.empty()) return "";
    return fmt::format("{}: {}", game.history().empty() ? "Play" : "Go on with",
                       line_in_words(game, best.moves));
  }

  Game game_;
  /// By the number of moves made, so that two claims about the start share a search.
  std::map<std::size_t, Outcome> known_;
  SolverPool pool_;
};

}  // namespace

check::Checker Listing::checker() const {
  check::Checker checker{name, {command::kEffort, command::kMemoryLimit}, {"won", "lost"}, {}};
  for (const RuleOption& each : options) checker.options.push_back(each.option());
  checker.options.push_back(kInProgress);
  if (usual().rules->finds_best_line()) checker.outcomes.emplace_back("lost 3");
  checker.start = [this](const command::Arguments& arguments, const check::Dealing& dealing) {
    const Rules& rules = *chosen_variant(*this, arguments).rules;
    const auto numbered = [&](DealNumber number) { return rules.numbered(number); };
    return std::make_unique<Referee>(
        Game(rules, check::deal_of<Reader>(dealing, text::Numbering::pysol, numbered, rules.shape(),
                                           chosen_reading(*this, arguments))),
        resources(arguments));
  };
  return checker;
}

}  // namespace cardsmith::patience
