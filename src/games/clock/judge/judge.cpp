#include "games/clock/judge/judge.hpp"

#include <fmt/format.h>

#include "text/error.hpp"

namespace cardsmith::clock {
namespace {

std::string_view trimmed(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::optional<std::string> take_line(std::string_view& text) {
  if (text.empty()) return std::nullopt;
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return std::string(trimmed(line));
}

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

std::optional<Difference> first_difference(std::string_view expected, std::string_view printed) {
  printed = trimmed(printed);
  for (std::size_t line = 0; !expected.empty() || !printed.empty(); ++line) {
    Difference next{line, take_line(expected), take_line(printed)};
    if (next.expected != next.printed) return next;
  }
  return std::nullopt;
}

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
