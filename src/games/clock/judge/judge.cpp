#include "games/clock/judge/judge.hpp"

#include <fmt/format.h>

#include "text/error.hpp"

namespace cardsmith::clock {
namespace {

std::string reason_for(const Difference& difference) {
  const auto& [line, expected, printed] = difference;
  if (!expected)
    return fmt::format("it printed {} after the last answer", text::in_quotes(*printed));
  if (!printed) return fmt::format("it printed nothing for deck {}, not {}", line + 1, *expected);
  return fmt::format("it printed {} for deck {}, not {}{}", text::in_quotes(*printed), line + 1,
                     *expected,
                     '0' + *printed == *expected ? ": the count must have two digits" : "");
}

}  // namespace

Trial Judge::try_on(const judge::Contestant& contestant, const Decks& decks) {
  Trial trial;
  trial.run =
      judge::run(contestant.launcher, contestant.program, contestant.limits, {input_text(decks)});
  trial.difference = first_difference(answer_text(decks), trial.run.output);
  if (trial.run.broken_limit) {
    trial.ruling = *trial.run.broken_limit;
    if (trial.ruling.verdict == judge::Verdict::idle) {
      trial.ruling.reason += ". It should flush its output and exit once it has read the #";
    }
  } else if (trial.run.crash) {
    trial.ruling = *trial.run.crash;
  } else if (trial.difference) {
    trial.ruling = {judge::Verdict::wrong_answer, reason_for(*trial.difference)};
  } else {
    trial.score = 100;
  }
  return trial;
}

}  // namespace cardsmith::clock
