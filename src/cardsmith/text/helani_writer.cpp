#include "cardsmith/text/helani_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/text/json.hpp"

namespace cardsmith::text {
namespace {

void append_number(std::string& out, int number, char after) {
  const fmt::format_int digits(number);
  out.append(digits.data(), digits.size());
  out += after;
}

}  // namespace

void append_answer(std::string& out, const helani::Solution& solution) {
  const helani::Total total = solution.outcome.value();
  append_number(out, total.cards, ' ');
  append_number(out, total.cost, '\n');
  for (const Card card : solution.path) {
    out += suit_first(card);
    out += ' ';
  }
  out.back() = '\n';
}

void append_answer_json(std::string& out, const helani::Solution& solution,
                        std::string_view label) {
  const helani::Total total = solution.outcome.value();
  out += fmt::format(R"({{"cards":{},"cost":{},"path":)", total.cards, total.cost);
  append_cards(out, solution.path, suit_first);
  close_object(out, label);
}

void append_deal(std::string& out, const helani::Deal& deal) {
  out += fmt::format("{} {}\n", suit_first(deal.start()), suit_first(deal.end()));
  for (const Card card : CardSet::pack()) {
    append_number(out, deal.cost(card), card.rank() == Rank::king ? '\n' : ' ');
  }
}

void append_deal_json(std::string& out, const helani::Deal& deal, std::uint64_t number) {
  out +=
      fmt::format(R"({{"number":"{}","start":"{}","end":"{}","costs":[{}])", number,
                  suit_first(deal.start()), suit_first(deal.end()), fmt::join(deal.costs(), ","));
  close_object(out, {});
}

const char* name(helani::Ties ties) {
  return std::array{"worst", "first", "last"}[static_cast<std::size_t>(ties)];
}

const char* name(helani::Side side) { return side == helani::Side::player ? "player" : "helani"; }

std::string describe(const helani::Outcome& outcome) {
  if (!outcome) return "a dead end";
  return fmt::format("{} card{}, cost {}", outcome->cards, outcome->cards == 1 ? "" : "s",
                     outcome->cost);
}

std::string score_text(double score) {
  const double hundredths = std::floor(score * 100 + 1e-9);
  return fmt::format("{:.2f}", std::min(hundredths, score < 100 ? 9999.0 : 10000.0) / 100);
}

}  // namespace cardsmith::text
