#include "command/deal_verb.hpp"
#include "games/helani/commands/commands.hpp"
#include "games/helani/writer.hpp"

namespace cardsmith::helani {
namespace {

using namespace command;

int run_deal(const Arguments& arguments) {
  const bool json = arguments.has(kJson);
  const DealOptions options = deal_options(arguments);
  print_deals(arguments, numbers_under(options), [&](std::string& out, DealNumber number) {
    const Deal deal = numbered_deal(number.value(), options);
    json ? append_deal_json(out, deal, number.value()) : append_deal(out, deal);
  });
  return kSuccess;
}

}  // namespace

Command deal_command() {
  return {"deal",
          "Print numbered deals",
          {kNumber, kCount, kHighestCost, kAllowTies, kJson, kJobs},
          {"cardsmith helani deal --number 1",
           "cardsmith helani deal --count 10 --max-cost 3 --allow-ties"},
          run_deal};
}

}  // namespace cardsmith::helani
