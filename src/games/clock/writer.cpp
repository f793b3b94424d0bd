#include "games/clock/writer.hpp"

namespace cardsmith::clock {

void append_answer(std::string& out, const Result& result, Rules rules) {
  const auto answer = classic_answer(result.exposed, result.last);
  out.append(answer.data(), answer.size());
  if (rules == Rules::classic) return;
  out.back() = ',';
  out += result.draw ? letter(*result.draw) : '-';
  out += '\n';
}

void append_deal(std::string& out, const Deck& deck) {
  for (int i = 0; i < kCards; ++i) {
    out += rank_first(deck.cards()[i]);
    out += i % kRanks == kRanks - 1 ? '\n' : ' ';
  }
}

}  // namespace cardsmith::clock
