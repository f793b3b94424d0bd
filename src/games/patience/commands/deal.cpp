#include "command/deal_verb.hpp"
#include "games/patience/commands/commands.hpp"
#include "games/patience/writer.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

constexpr command::Option kWon{"--won", "", "Keep only deals that can be won"};
constexpr command::Option kLost{"--lost", "", "Keep only deals that cannot be won"};

int run_deal(const Arguments& arguments, const Setup& setup) {
  const Rules& rules = setup.rules();
  const bool json = arguments.has(kJson);
  const AppendDeal append = [&](std::string& out, DealNumber number) {
    const Position position = rules.numbered(number);
    json ? append_board_json(out, rules.shape(), position, number)
         : append_board(out, rules.shape(), position);
  };
  const std::string_view between = json ? "" : "\n";
  if (arguments.has(kWon) || arguments.has(kLost)) {
    const Result wanted = arguments.has(kWon) ? Result::won : Result::lost;
    const auto matches = [&](DealNumber number) {
      return setup.pool.decide(Game(rules, number)).result == wanted;
    };
    print_matching(arguments, setup.pool.threads(), matches, append, between);
  } else {
    print_deals(arguments, {}, append, between);
  }
  return kSuccess;
}

}  // namespace

Verb deal_verb() {
  return {"deal",
          "Print numbered deals, the same as PySolFC's",
          {kNumber, kCount, kWon, kLost.excluding(kWon), kJson, kJobs},
          {"--number 12", "--won --number 1 --count 3"},
          run_deal};
}

}  // namespace cardsmith::patience
