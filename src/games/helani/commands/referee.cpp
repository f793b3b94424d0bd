#include <fmt/format.h>

#include "check/dealing.hpp"
#include "games/helani/commands/commands.hpp"
#include "games/helani/history.hpp"
#include "games/helani/listing.hpp"
#include "games/helani/phrases.hpp"
#include "games/helani/reader.hpp"

namespace cardsmith::helani {
namespace {

class ExampleReferee final : public check::Referee {
 public:
  explicit ExampleReferee(Game game) : game_(std::move(game)) {}

 private:
  Game game_at(check::From from) const {
    return from == check::From::start ? Game(game_.deal(), game_.rules()) : game_;
  }

  void play(std::string_view moves) override { play_history(game_, moves); }

  static std::string spelt(const Outcome& total) {
    return total ? fmt::format("{} {}", total->cards, total->cost) : "lost";
  }

  std::vector<std::string> outcome(check::From from, bool /*is_counted*/) override {
    return {spelt(solver_.outcome(game_at(from)))};
  }

  std::vector<std::string> standing() const override {
    if (game_.status() == Status::playing) return {"unfinished"};
    return {spelt(game_.status() == Status::finished ? Outcome(game_.total()) : std::nullopt)};
  }

  std::string evidence(check::From from) override {
    const Game game = game_at(from);
    if (const std::optional<Mistake> mistake = first_mistake(game, solver_))
      return describe(*mistake);
    return "The path is " + listed(solver_.solve(game).path);
  }

  Game game_;
  Solver solver_;
};

}  // namespace

check::Checker Listing::checker() const {
  const auto start = [](const command::Arguments& arguments, const check::Dealing& dealing) {
    const auto numbered = [&](DealNumber number) {
      return numbered_deal(number.value(), deal_options(arguments));
    };
    return std::make_unique<ExampleReferee>(
        Game(check::deal_of<Reader>(dealing, text::Numbering::own_64, numbered),
             chosen_rules(arguments)));
  };
  return {name, {kOpponent, kTies, kCountStart, kHighestCost, kAllowTies}, {"4 67", "lost"}, start};
}

}  // namespace cardsmith::helani
