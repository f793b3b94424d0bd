#include "games/clock/writer.hpp"

#include <fmt/format.h>

#include "games/clock/phrases.hpp"

namespace cardsmith::clock {

void append_answer(std::string& out, const Result& result, Rules rules) {
  const auto answer = classic_answer(result.exposed, result.last);
  out.append(answer.data(), answer.size());
  if (rules == Rules::classic) return;
  out.back() = ',';
  out += result.draw ? letter(*result.draw) : '-';
  out += '\n';
}

void append_deal(std::string& out, const Deck& deck, Order order) {
  const int per_line = order == Order::piles ? kPileSize : kRanks;
  for (int i = 0; i < kCards; ++i) {
    if (order == Order::piles && i % per_line == 0)
      out += fmt::format("{:>10}: ", pile_name(kPiles[i / per_line]));
    out += rank_first(deck.cards()[place_listed(order, i)]);
    out += i % per_line == per_line - 1 ? '\n' : ' ';
  }
}

}  // namespace cardsmith::clock
