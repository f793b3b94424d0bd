#include "games/helani/judge/suite.hpp"

#include <fmt/format.h>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/helani/numbered.hpp"
#include "games/helani/contest/statement.hpp"
#include "games/helani/reader.hpp"
#include "games/helani/writer.hpp"
#include "judge/embedded.hpp"

namespace cardsmith::helani {
namespace {

constexpr std::size_t kCasesWithoutTies = 60;
constexpr std::size_t kRandomCasesWithTies = 9;

Case random_case(Random& random, bool tied) {
  constexpr std::array kMaxCosts{60, 1000, contest::kStatementMaxCost};
  constexpr std::array kTiedMaxCosts{2, 5, 20};
  const DealOptions options{(tied ? kTiedMaxCosts : kMaxCosts)[random.below(3)], tied};
  while (true) {
    const Deal deal = numbered_deal(random.next() | 1, options);
    if (deal.cost(deal.end()) == 0) continue;  // The statement promises that a path is not free.
    return {fmt::format("random, costs to {}{}", options.max_cost, tied ? ", with ties" : ""),
            deal};
  }
}

std::vector<Case> built_in_cases(std::string_view file) {
  return read_cases(text::source_of(judge::embedded_file(file)));
}

}  // namespace

std::vector<Case> suite(std::uint64_t seed, bool with_ties) {
  std::vector<Case> cases = built_in_cases("helani/edge-cases.txt");
  Random random(seed);
  while (cases.size() < kCasesWithoutTies) cases.push_back(random_case(random, false));
  if (!with_ties) return cases;
  for (Case& tied : built_in_cases("helani/tied-cases.txt")) cases.push_back(std::move(tied));
  for (std::size_t i = 0; i < kRandomCasesWithTies; ++i) cases.push_back(random_case(random, true));
  return cases;
}

std::vector<Case> random_cases(std::uint64_t seed, std::size_t count, bool with_ties) {
  Random random(seed);
  std::vector<Case> cases;
  while (cases.size() < count) {
    cases.push_back(random_case(random, with_ties && cases.size() % 2 == 0));
  }
  return cases;
}

std::vector<Case> read_cases(text::Source source) {
  Reader reader(std::move(source));
  std::vector<Case> cases;
  while (const auto next = reader.next()) {
    cases.push_back(
        {next->label.empty() ? fmt::format("deal {}", cases.size() + 1) : next->label, next->deal});
  }
  return cases;
}

std::string input_text(const Deal& deal) { return contest::five_lines(deal); }

std::string answer_text(const Deal& deal) {
  std::string answer;
  append_answer(answer, solve(deal));
  return answer;
}

}  // namespace cardsmith::helani
