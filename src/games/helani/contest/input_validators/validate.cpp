// Exits with 42 if standard input is a test of Helani's game exactly as the statement promises.
#include <iostream>
#include <sstream>

#include "games/helani/contest/statement.hpp"

namespace {

const char* fault_in(const std::string& text) {
  namespace contest = cardsmith::contest;
  std::istringstream words(text);
  const auto deal = contest::read_five_lines(words);
  if (!deal) return "expected two different cards, then 52 costs from 0 to 100000";
  if (contest::five_lines(*deal) != text) return "expected five lines, with single spaces";
  if (deal->cost(deal->end()) == 0) return "the end card must cost at least 1";
  if (contest::has_ties(*deal)) return "two neighbours of one card cost the same";
  return nullptr;
}

}  // namespace

int main() {
  std::ostringstream text;
  text << std::cin.rdbuf();
  const char* const fault = fault_in(text.str());
  if (fault != nullptr) std::cerr << fault << '\n';
  return fault == nullptr ? 42 : 43;
}
