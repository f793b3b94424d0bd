#include "cardsmith/text/clock_writer.hpp"

#include <fmt/compile.h>

#include <iterator>

#include "cardsmith/text/json.hpp"

namespace cardsmith::text {

void append_answer(std::string& out, const clock::Result& result, clock::Rules rules) {
  const auto answer = classic_answer(result.exposed, result.last);
  out.append(answer.data(), answer.size());
  if (rules == clock::Rules::classic) return;
  out.back() = ',';
  out += result.draw ? letter(*result.draw) : '-';
  out += '\n';
}

void append_answer_json(std::string& out, const clock::Result& result, clock::Rules rules,
                        std::string_view label) {
  fmt::format_to(std::back_inserter(out), FMT_COMPILE(R"({{"exposed":{},"last":"{}","won":{})"),
                 result.exposed, rank_first(result.last), result.won());
  if (rules == clock::Rules::relaxed) {
    out += R"(,"draw":)";
    out += result.draw ? std::string{'"', letter(*result.draw), '"'} : "null";
  }
  close_object(out, label);
}

void append_deal(std::string& out, const clock::Deck& deck) {
  for (int i = 0; i < kCards; ++i) {
    out += rank_first(deck.cards()[i]);
    out += i % kRanks == kRanks - 1 ? '\n' : ' ';
  }
}

void append_deal_json(std::string& out, const clock::Deck& deck, std::uint64_t number) {
  out += fmt::format(R"({{"number":"{}","deck":)", number);
  append_cards(out, deck.cards(), rank_first);
  close_object(out, {});
}

}  // namespace cardsmith::text
