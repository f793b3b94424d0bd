#include <fmt/format.h>

#include "cardsmith/clock/game.hpp"
#include "cardsmith/clock/numbered.hpp"
#include "check/dealing.hpp"
#include "games/clock/commands/commands.hpp"
#include "games/clock/listing.hpp"
#include "games/clock/phrases.hpp"
#include "games/clock/reader.hpp"
#include "games/clock/writer.hpp"

namespace cardsmith::clock {
namespace {

using check::From;

class Referee final : public check::Referee {
 public:
  explicit Referee(Game game) : game_(std::move(game)) {}

 private:
  Game game_at(From from) const {
    return from == From::start ? Game(game_.deck(), game_.rules()) : game_;
  }

  void play(std::string_view moves) override {
    for (const std::string& word : text::split_words(moves)) {
      try {
        game_.expose(parse_card(word).value());
      } catch (const std::invalid_argument& rule) {
        throw std::invalid_argument(
            fmt::format("move {}: {}", game_.moves().size() + 1, rule.what()));
      }
    }
  }

  std::vector<std::string> outcome(From from, bool /*is_counted*/) override {
    const Game game = game_at(from);
    const Trace story = game.played_out();
    std::vector<Result> results{story.result};
    // While the draw is still to come, any that exposes as many cards is best play.
    for (const Result& draw : story.draws) {
      if (std::ssize(game.moves()) <= story.classic_moves && draw.exposed == story.result.exposed)
        results.push_back(draw);
    }
    return spellings_of(results);
  }

  std::vector<std::string> standing() const override {
    if (game_.is_over()) return spellings_of({game_.played_out().result});
    if (game_.moves().empty()) return {"lost"};
    std::string so_far;
    append_answer(so_far, {static_cast<int>(game_.moves().size()), game_.moves().back().card, {}},
                  Rules::classic);
    return {so_far.substr(0, so_far.size() - 1), "lost"};
  }

  /// The results must all be won, or all be lost.
  std::vector<std::string> spellings_of(const std::vector<Result>& results) const {
    std::vector<std::string> spellings;
    for (const Result& result : results) {
      for (const Rules form : {game_.rules(), Rules::classic}) {
        append_answer(spellings.emplace_back(), result, form);
        spellings.back().pop_back();
      }
      if (result.draw)
        spellings.push_back(fmt::format("{},{}", spellings.back(), index(*result.draw) + 1));
    }
    spellings.emplace_back(results.front().won() ? "won" : "lost");
    return spellings;
  }

  std::string evidence(From from) override {
    const Trace story = game_at(from).played_out();
    if (story.result.draw) return judge_draw(game_.deck(), story.result);
    return describe(story.result);
  }

  Game game_;
};

}  // namespace

check::Checker Listing::checker() const {
  const auto start = [](const command::Arguments& arguments, const check::Dealing& dealing) {
    const auto numbered = [](DealNumber number) { return Deck(numbered_pack(number)); };
    return std::make_unique<Referee>(
        Game(check::deal_of<Reader>(dealing, text::Numbering::pysol, numbered,
                                    arguments.choice<Order>(kOrder)),
             chosen_rules(arguments)));
  };
  return {name, {kRules, kOrder}, {"won", "lost", "44,KD", "51,7D,7"}, start};
}

}  // namespace cardsmith::clock
