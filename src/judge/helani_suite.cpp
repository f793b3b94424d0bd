#include "judge/helani_suite.hpp"

#include <fmt/format.h>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/helani/numbered.hpp"
#include "cardsmith/text/helani_reader.hpp"
#include "cardsmith/text/helani_writer.hpp"
#include "contest/embedded.hpp"
#include "contest/helani/statement.hpp"

namespace cardsmith::judge {
namespace {

constexpr std::size_t kCasesWithoutTies = 60;
constexpr std::size_t kRandomCasesWithTies = 9;

HelaniCase random_case(Random& random, bool tied) {
  constexpr std::array kMaxCosts{60, 1000, contest::kStatementMaxCost};
  constexpr std::array kTiedMaxCosts{2, 5, 20};
  const helani::DealOptions options{(tied ? kTiedMaxCosts : kMaxCosts)[random.below(3)], tied};
  while (true) {
    const helani::Deal deal = helani::numbered_deal(random.next() | 1, options);
    if (deal.cost(deal.end()) == 0) continue;  // The statement promises that a path is not free.
    return {fmt::format("random, costs to {}{}", options.max_cost, tied ? ", with ties" : ""),
            deal};
  }
}

std::vector<HelaniCase> built_in_cases(std::string_view file) {
  return read_helani_cases(text::source_of(contest::embedded_file(file)));
}

}  // namespace

std::vector<HelaniCase> helani_suite(std::uint64_t seed, bool with_ties) {
  std::vector<HelaniCase> cases = built_in_cases("helani/edge-cases.txt");
  Random random(seed);
  while (cases.size() < kCasesWithoutTies) cases.push_back(random_case(random, false));
  if (!with_ties) return cases;
  for (HelaniCase& tied : built_in_cases("helani/tied-cases.txt")) cases.push_back(std::move(tied));
  for (std::size_t i = 0; i < kRandomCasesWithTies; ++i) cases.push_back(random_case(random, true));
  return cases;
}

std::vector<HelaniCase> random_helani_cases(std::uint64_t seed, std::size_t count, bool with_ties) {
  Random random(seed);
  std::vector<HelaniCase> cases;
  while (cases.size() < count) {
    cases.push_back(random_case(random, with_ties && cases.size() % 2 == 0));
  }
  return cases;
}

std::vector<HelaniCase> read_helani_cases(text::Source source) {
  text::HelaniReader reader(std::move(source));
  std::vector<HelaniCase> cases;
  while (const auto next = reader.next()) {
    cases.push_back(
        {next->label.empty() ? fmt::format("deal {}", cases.size() + 1) : next->label, next->deal});
  }
  return cases;
}

std::string input_text(const helani::Deal& deal) { return contest::five_lines(deal); }

std::string answer_text(const helani::Deal& deal) {
  std::string answer;
  text::append_answer(answer, helani::solve(deal));
  return answer;
}

}  // namespace cardsmith::judge
