#include "cli/judge_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/trace.hpp"
#include "cardsmith/text/helani_writer.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "judge/quoting.hpp"

namespace cardsmith::cli {
namespace {

using Json = nlohmann::ordered_json;
using judge::escaped;
using judge::Verdict;
using text::score_text;

constexpr std::size_t kExcerptBytes = 1500;

std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string verdict_text(Verdict verdict, int width = 0) {
  std::string word = fmt::format("{:{}}", name(verdict), width);
  if (!use_colour()) return word;
  return fmt::format("\x1B[{}m{}\x1B[0m", verdict == Verdict::accepted ? 32 : 31, word);
}

std::string indented(std::string_view lines) {
  std::string text;
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    text += fmt::format("    {}\n", escaped(line));
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  }
  return text;
}

/// The last lines, where a traceback names its error.
std::string tail_of(const std::string& text) {
  constexpr int kMostLines = 15;
  std::size_t from = text.size() - std::min(text.size(), kExcerptBytes);
  while (std::count(text.begin() + static_cast<std::ptrdiff_t>(from), text.end(), '\n') >
         kMostLines) {
    from = text.find('\n', from) + 1;
  }
  return (from > 0 ? "...\n" : "") + text.substr(from);
}

Json outcome_json(const helani::Outcome& outcome) {
  return {{"cost", outcome ? Json(outcome->cost) : Json()},
          {"cards", outcome ? Json(outcome->cards) : Json()}};
}

Json pick_json(const helani::Pick& pick) {
  Json json{{"card", suit_first(pick.card)}};
  json.update(outcome_json(pick.outcome));
  return json;
}

std::string price_of(const helani::Mistake& mistake) {
  if (!mistake.taken.outcome) return "the game";
  const helani::Total got = *mistake.taken.outcome;
  const helani::Total best = mistake.better.outcome.value();
  if (got.cost != best.cost) return fmt::format("{} more", got.cost - best.cost);
  const int extra = got.cards - best.cards;
  return fmt::format("{} extra card{}", extra, extra == 1 ? "" : "s");
}

std::string transcript(const helani::Game& game, const std::optional<helani::Mistake>& mistake) {
  const std::vector<Card>& path = game.path();
  if (path.size() == 1) return "  No card was laid.\n";
  const auto cell = [&](std::size_t at) {
    if (at == path.size()) return std::string();
    return fmt::format("{:3} {:>7}", suit_first(path[at]), game.deal().cost(path[at]));
  };
  std::string text = "    turn  solution       Helani\n";
  for (std::size_t at = 1; at < path.size(); at += 2) {
    const bool marked = mistake && mistake->turn + 1 == at;
    std::string row = fmt::format("    {:4}  {:15}{:15}{}", at / 2 + 1, cell(at), cell(at + 1),
                                  marked ? "<- first mistake" : "");
    text += row.erase(row.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string account_text(const Account& account) {
  std::string text = fmt::format("  {}: {}.\n\n{}", verdict_text(account.ruling.verdict),
                                 escaped(account.ruling.reason), account.story);
  if (account.errors.empty()) return text;
  return text + "\n  Its standard error:\n" + indented(tail_of(account.errors));
}

Json account_json(const Account& account) {
  Json json{{"reason", account.ruling.reason}, {"input", account.input}};
  json.update(Json::parse(account.facts));
  json["stderr"] = tail_of(account.errors);
  return json;
}

Json summary_json(Verdict verdict, double score, std::size_t cases, std::size_t accepted) {
  return {{"verdict", name(verdict)}, {"score", score}, {"cases", cases}, {"accepted", accepted}};
}

}  // namespace

Account account_of(const judge::ClockTrial& trial, const judge::Decks& decks) {
  Account account{trial.ruling, judge::input_text(decks), trial.run.errors, "", "{}"};
  if (!trial.difference || !trial.difference->expected) {
    account.story = "  Every deck had its right answer.\n";
    return account;
  }
  const auto& [line, expected, printed] = *trial.difference;
  std::string turned;
  for (int count = 0; const clock::Move& move : clock::trace(decks[line]).moves) {
    turned += rank_first(move.card) + (++count % kRanks == 0 ? '\n' : ' ');
  }
  turned.pop_back();
  const std::string listed = judge::input_text({decks[line]});
  account.story = fmt::format("  Deck {} of {}:\n{}\n  The answer is {}, as these turn up:\n{}",
                              line + 1, decks.size(), indented(listed.substr(0, listed.find('#'))),
                              *expected, indented(turned));
  account.facts = dumped({{"deck", line + 1},
                          {"expected", *expected},
                          {"printed", printed ? Json(printed->substr(0, kExcerptBytes)) : Json()}});
  return account;
}

Account account_of(const judge::HelaniTrial& trial, const judge::Diagnosis& diagnosis) {
  const std::vector<Card>& path = trial.game.path();
  const std::string deal = judge::input_text(trial.game.deal());
  std::string story = indented(deal) + '\n' + transcript(trial.game, diagnosis.mistake) + '\n';
  Json facts{{"path", Json::array()}, {"ideal", outcome_json(trial.ideal)}, {"mistake", nullptr}};
  for (const Card card : path) facts["path"].push_back(suit_first(card));

  if (const auto& mistake = diagnosis.mistake) {
    story += fmt::format(
        "  The first mistake was {0} after {1}, which cost {2}.\n"
        "  With best play, {0} leads to {3}. The better pick, {4}, leads to {5}.\n",
        suit_first(mistake->taken.card), suit_first(path[mistake->turn]), price_of(*mistake),
        judge::describe(mistake->taken.outcome), suit_first(mistake->better.card),
        judge::describe(mistake->better.outcome));
    facts["mistake"] = {{"round", mistake->turn / 2 + 1},
                        {"taken", pick_json(mistake->taken)},
                        {"better", pick_json(mistake->better)}};
  } else if (const auto& due = diagnosis.due) {
    story +=
        fmt::format("  Nothing was lost until then. The best pick after {}, {}, leads to {}.\n",
                    suit_first(path.back()), suit_first(due->card), judge::describe(due->outcome));
    facts["due"] = pick_json(*due);
  } else {
    story += "  No pick was a mistake.\n";
  }
  return {trial.ruling, deal, trial.run.errors, story, dumped(facts)};
}

void JudgeReport::add_case(const std::string& name, const judge::Trial& trial) {
  const judge::Run& run = trial.run;
  const Verdict verdict = trial.ruling.verdict;
  ++cases_;
  points_lost_ += 100 - trial.score;
  if (verdict == Verdict::accepted) ++accepted_;
  if (verdict != Verdict::accepted && first_failure_ == 0) first_failure_ = cases_;

  if (json_) {
    Json json{{"case", cases_},
              {"verdict", judge::name(verdict)},
              {"score", trial.score},
              {"cpu_seconds", std::round(run.cpu_seconds * 1000) / 1000},
              {"peak_mb", std::round(run.peak_mb * 10) / 10},
              {"name", name}};
    if (verdict != Verdict::accepted) json["reason"] = trial.ruling.reason;
    if (!run.stray_output.empty()) json["stray_output"] = run.stray_output.substr(0, kExcerptBytes);
    print(dumped(json));
  } else {
    print(fmt::format("{:4}  {} {:>{}} {:5.2f} s {:6.1f} MB  {}\n", cases_,
                      verdict_text(verdict, 13), show_scores_ ? score_text(trial.score) : "",
                      show_scores_ ? 6 : 0, run.cpu_seconds, run.peak_mb, escaped(name)));
  }
  if (!run.stray_output.empty() && !std::exchange(warned_of_stray_output_, true)) {
    std::string excerpt = indented(tail_of(run.stray_output));
    excerpt.pop_back();
    report(fmt::format(
        "cardsmith: warning: in case {} the solution wrote to standard output, which the statement "
        "forbids. That was kept out of the game. Print to standard error instead.\n{}",
        cases_, excerpt));
  }
}

int JudgeReport::compile_error(const std::string& message) const {
  constexpr std::size_t kLongest = 8000;
  const std::string shown = message.substr(0, kLongest) + (message.size() > kLongest ? "..." : "");
  report(indented(shown));
  Json summary = summary_json(Verdict::compile_error, 0, 0, 0);
  summary["reason"] = shown;
  print(json_ ? dumped({{"summary", summary}})
              : verdict_text(Verdict::compile_error) + ": no case was run\n");
  return kFailure;
}

int JudgeReport::success() const {
  print(json_ ? dumped({{"summary", summary_json(Verdict::accepted, 100, cases_, accepted_)}})
              : summary_line(Verdict::accepted, 0));
  return kSuccess;
}

int JudgeReport::failure(std::size_t skipped, const Account& first, const Shrunk& shrunk) const {
  const std::string replay = judge::shell_command(shrunk.replay);
  if (json_) {
    Json summary = summary_json(first.ruling.verdict, mean_score(), cases_, accepted_);
    summary["skipped"] = skipped;
    summary["failure"] = {{"case", first_failure_}};
    summary["failure"].update(account_json(first));
    summary["shrunk"] = account_json(shrunk.account);
    summary["saved"] = shrunk.file ? Json(*shrunk.file) : Json();
    summary["replay"] = shrunk.file ? Json(replay) : Json();
    print(dumped({{"summary", summary}}));
    return kFailure;
  }
  std::string text =
      fmt::format("\nThe first failure is case {}.\n{}", first_failure_, account_text(first));
  if (shrunk.account.input != first.input) {
    text += "\nIt also fails on a simpler input.\n" + account_text(shrunk.account);
  }
  if (shrunk.file)
    text += fmt::format("\nSaved as {}. To replay it:\n  {}\n", *shrunk.file, replay);
  print(text + summary_line(first.ruling.verdict, skipped));
  return kFailure;
}

double JudgeReport::mean_score() const {
  const double mean = 100 - points_lost_ / static_cast<double>(cases_);
  return points_lost_ > 0 ? std::clamp(mean, 0.0, std::nextafter(100.0, 0.0)) : mean;
}

std::string JudgeReport::summary_line(Verdict verdict, std::size_t skipped) const {
  std::string line = fmt::format("\n{}: {} of {} case{} accepted", verdict_text(verdict), accepted_,
                                 cases_, cases_ == 1 ? "" : "s");
  if (show_scores_) line += ", mean score " + score_text(mean_score());
  if (skipped > 0) line += fmt::format("; {} more not run (--keep-going runs all)", skipped);
  if (warned_of_stray_output_) line += "; but it wrote to standard output, which is forbidden";
  return line + '\n';
}

}  // namespace cardsmith::cli
