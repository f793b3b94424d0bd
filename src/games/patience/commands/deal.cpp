#include "cardsmith/patience/grade.hpp"
#include "command/deal_verb.hpp"
#include "games/patience/commands/commands.hpp"
#include "games/patience/history.hpp"
#include "games/patience/writer.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

constexpr command::Option kWon{"--won", "", "Keep only deals that can be won"};
constexpr command::Option kLost{"--lost", "", "Keep only deals that cannot be won"};
constexpr command::Option kPlayed = after_option("MOVES", "Print the position after these moves");

constexpr command::Option kSeen{"--seen", "",
                                "Print ?? for each card that the player has not seen"};
constexpr command::Option kDifficulty{"--difficulty", "easy|medium|hard",
                                      "Keep only deals of this grade, which can all be won"};

int run_deal(const Arguments& arguments, const Setup& setup) {
  const Rules& rules = setup.rules();
  const bool json = arguments.has(kJson);
  const TypedMoves moves = split_moves(arguments.text(kPlayed).value_or(""));
  const auto game_of = [&](DealNumber number) {
    Game game(rules, number);
    try {
      play_history(game, moves, setup.notation);
    } catch (const IllegalMove& refusal) {
      throw bad_move_after("deal " + number.to_string(), refusal);
    }
    return game;
  };
  const AppendDeal append = [&](std::string& out, DealNumber number) {
    if (arguments.has(kSeen)) {
      const Sight sight(game_of(number));
      return json ? append_board_json(out, rules.shape(), sight.position(), number, sight.unknown())
                  : append_board(out, sight);
    }
    const Position position = moves.empty() ? rules.numbered(number) : game_of(number).position();
    json ? append_board_json(out, rules.shape(), position, number)
         : append_board(out, rules.shape(), position);
  };
  const std::string_view between = json ? "" : "\n";
  if (arguments.has(kDifficulty)) {
    const auto wanted = arguments.choice<Difficulty>(kDifficulty);
    const Grader grader(rules, advice_seed(arguments));
    const auto matches = [&](DealNumber number) {
      return grader.has_grade(game_of(number), wanted, setup.pool);
    };
    print_matching(arguments, setup.pool.threads(), matches, append, between);
  } else if (arguments.has(kWon) || arguments.has(kLost)) {
    const Result wanted = arguments.has(kWon) ? Result::won : Result::lost;
    const auto matches = [&](DealNumber number) {
      return setup.pool.decide(game_of(number)).result == wanted;
    };
    print_matching(arguments, setup.pool.threads(), matches, append, between);
  } else {
    print_deals(arguments, {}, append, between);
  }
  return kSuccess;
}

}  // namespace

Verb deal_verb(const Shape& shape) {
  Verb verb{"deal",
            "Print numbered deals, from PySolFC's shuffles",
            {kNumber, kCount, kWon, kLost.excluding(kWon), kDifficulty.excluding(kLost),
             kAdviceSeed.needing(kDifficulty), kPlayed, kSeen, kJson, kJobs},
            {"--number 12", "--won --number 1 --count 3"},
            run_deal};
  if (shape.builds()) verb.options.insert(verb.options.end() - 3, kNotation);
  return verb;
}

}  // namespace cardsmith::patience
