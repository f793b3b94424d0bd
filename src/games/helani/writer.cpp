#include "games/helani/writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "cardsmith/cards/names.hpp"
#include "text/json.hpp"
#include "text/words.hpp"

namespace cardsmith::helani {
namespace {

void append_number(std::string& out, int number, char after) {
  const fmt::format_int digits(number);
  out.append(digits.data(), digits.size());
  out += after;
}

}  // namespace

void append_answer(std::string& out, const Solution& solution) {
  const Total total = solution.outcome.value();
  append_number(out, total.cards, ' ');
  append_number(out, total.cost, '\n');
  for (const Card card : solution.path) {
    out += suit_first(card);
    out += ' ';
  }
  out.back() = '\n';
}

void append_answer_json(std::string& out, const Solution& solution, const text::DealName& name) {
  const Total total = solution.outcome.value();
  out += fmt::format(R"({{"cards":{},"cost":{},"path":)", total.cards, total.cost);
  text::append_cards(out, solution.path, suit_first);
  text::close_object(out, name);
}

void append_deal(std::string& out, const Deal& deal) {
  out += fmt::format("{} {}\n", suit_first(deal.start()), suit_first(deal.end()));
  for (const Card card : CardSet::pack()) {
    append_number(out, deal.cost(card), card.rank() == Rank::king ? '\n' : ' ');
  }
}

void append_deal_json(std::string& out, const Deal& deal, std::uint64_t number) {
  out +=
      fmt::format(R"({{"number":"{}","start":"{}","end":"{}","costs":[{}])", number,
                  suit_first(deal.start()), suit_first(deal.end()), fmt::join(deal.costs(), ","));
  text::close_object(out);
}

const char* name(Ties ties) {
  return std::array{"worst", "first", "last"}[static_cast<std::size_t>(ties)];
}

const char* name(Side side) { return side == Side::player ? "player" : "helani"; }

std::string describe(const Outcome& outcome) {
  if (!outcome) return "a dead end";
  return fmt::format("{}, cost {}", text::counted(outcome->cards, "card"), outcome->cost);
}

}  // namespace cardsmith::helani
