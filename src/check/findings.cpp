#include "check/findings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/example.hpp"
#include "check/numbering.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::check {
namespace {

std::unique_ptr<Referee> referee_of(const Block& block, const Example& example,
                                    std::vector<Finding>& notes) {
  // The fields leave empty lines, so that the reader counts lines as the block does.
  std::vector<std::string_view> lines(block.lines.size());
  const std::uint64_t first = block.opening.number + 1;
  for (const Line& line : example.deal) lines[line.number - first] = line.text;
  std::string written;
  for (const std::string_view line : lines) written.append(line).push_back('\n');

  Dealing dealing{std::nullopt, text::source_of(written)};
  if (example.number) dealing.number = example.number->text;
  const auto line_at = [&](text::Place place) -> const Line& {
    return block.lines.at(std::min(place.line - first, block.lines.size() - 1));
  };
  dealing.text.first_line = first;
  std::set<std::uint64_t> headings;
  dealing.text.on_heading = [&](text::Place place) { headings.insert(place.line); };
  dealing.text.on_warning = [&](text::Place place, std::string_view cause, text::Warning kind) {
    if (kind == text::Warning::doubt) throw Unreadable(line_at(place).number, std::string(cause));
    notes.push_back({Status::right, line_at(place).number, fmt::format("warning: {}", cause)});
  };
  try {
    auto referee = example.checker.start(command::Arguments(example.options), dealing);
    require_titles(example, headings);
    return referee;
  } catch (const text::InputError& error) {
    throw Unreadable(line_at(error.place()).number, error.cause());
  } catch (const command::UsageError& error) {
    throw Unreadable(block.opening.number, error.what());
  } catch (const std::invalid_argument& error) {
    throw Unreadable(example.number.value_or(block.opening).number, error.what());
  }
}

void require_moves(const Line& line, const Referee& referee) {
  if (const auto cause = referee.stray_word(line.text)) throw Unreadable(line.number, *cause);
}

std::optional<Finding> first_illegal_move(const Example& example, Referee& referee) {
  for (const Line& line : example.moves) require_moves(line, referee);
  for (const Line& line : example.moves) {
    try {
      referee.play(line.text);
    } catch (const std::invalid_argument& rule) {
      return Finding{Status::wrong, line.number, rule.what()};
    }
  }
  return std::nullopt;
}

bool is_among(const Line& claim, const std::vector<std::string>& truth) {
  return std::any_of(truth.begin(), truth.end(), [&](const std::string& outcome) {
    return normal_outcome(outcome) == normal_outcome(claim.text);
  });
}

Ruling judge_best_play(const Line& claim, From from, Referee& referee) {
  const bool is_counted = std::any_of(claim.text.begin(), claim.text.end(), text::is_digit);
  const std::vector<std::string> truth = referee.outcome(from, is_counted);
  if (truth.empty()) return {Status::undecided};
  if (is_among(claim, truth)) return {Status::right};
  const std::string evidence = referee.evidence(from);
  return {
      Status::wrong,
      fmt::format("{} \"{}\".{}{}", from == From::start ? "best play gives" : "these moves lead to",
                  truth.front(), evidence.empty() ? "" : " ", evidence)};
}

Ruling judge_ending(const Line& claim, const Referee& referee) {
  const std::vector<std::string> truth = referee.standing();
  if (is_among(claim, truth)) return {Status::right};
  return {Status::wrong,
          fmt::format("if play stops after these moves, the outcome is \"{}\"", truth.front())};
}

}  // namespace

std::vector<Finding> findings_in(const Block& block, const Checkers& checkers,
                                 const command::Arguments::Values& defaults) try {
  Example example = read_example(block, checkers);
  example.options.insert(defaults.begin(), defaults.end());
  std::vector<Finding> findings;
  const std::unique_ptr<Referee> referee = referee_of(block, example, findings);
  const auto note = [&](std::string_view field, const Line& claim, const Ruling& ruling) {
    if (ruling.status == Status::right) return;
    const std::string cause = ruling.status == Status::undecided
                                  ? "the search gave up; try a higher --effort or --memory-limit"
                                  : ruling.cause;
    findings.push_back(
        {ruling.status, claim.number,
         fmt::format("{} says {}, but {}", field, text::in_quotes(claim.text), cause)});
  };
  if (const std::optional<Finding> illegal = first_illegal_move(example, *referee)) {
    findings.push_back(*illegal);
  } else {
    const From from = example.moves.empty() ? From::start : From::last_move;
    if (const auto& claim = example.result)
      note("Result", *claim, judge_best_play(*claim, from, *referee));
    if (const auto& claim = example.ends) note("Ends", *claim, judge_ending(*claim, *referee));
    if (const auto& claim = example.only)
      note("Only", *claim, referee->judge_only(without_marks(claim->text)));
  }
  if (const auto& claim = example.best)
    note("Best", *claim, judge_best_play(*claim, From::start, *referee));
  std::sort(findings.begin(), findings.end(),
            [](const Finding& a, const Finding& b) { return a.line < b.line; });
  return findings;
} catch (const Unreadable& fault) {
  return {{Status::unreadable, fault.line(), fault.what()}};
}

}  // namespace cardsmith::check
