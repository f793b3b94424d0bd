#include "cardsmith/text/odds_writer.hpp"

#include <fmt/format.h>

#include "cardsmith/clock/odds.hpp"

namespace cardsmith::text {
namespace {

std::string json_of(const clock::Fraction& chance) { return '"' + chance.to_string() + '"'; }

std::string json_of(const Estimate& seen) {
  return fmt::format(R"({{"count":{},"rate":{},"low":{:.9g},"high":{:.9g}}})", seen.count,
                     seen.rate, seen.low, seen.high);
}

/// The "exposed" field, with `value(cards)` for each count that a game can end on.
template <class Value>
std::string exposed_field(Value value) {
  std::string field = R"(,"exposed":{)";
  for (int cards = 0; cards <= kCards; ++cards) {
    if (clock::chance_to_expose(cards).numerator == 0) continue;
    field += fmt::format(R"("{}":{},)", cards, json_of(value(cards)));
  }
  field.back() = '}';
  return field;
}

}  // namespace

std::string odds_json(clock::Rules rules, const std::optional<Simulation>& simulation) {
  const bool classic = rules == clock::Rules::classic;
  std::string line = R"({"win":)" + json_of(clock::chance_to_win(rules));
  if (classic) line += exposed_field(clock::chance_to_expose);
  if (simulation) {
    line +=
        fmt::format(R"(,"simulation":{{"decks":{},"seed":"{}","win":{}{}}})", simulation->decks,
                    simulation->seed,
                    json_of(classic ? simulation->exposed[kCards] : simulation->fullest_pile_win),
                    classic ? exposed_field([&](int cards) { return simulation->exposed[cards]; })
                            : R"(,"best_draw_win":)" + json_of(simulation->best_draw_win));
  }
  return line + "}\n";
}

}  // namespace cardsmith::text
