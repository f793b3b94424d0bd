#include <fmt/format.h>

#include <map>

#include "cardsmith/patience/tidy.hpp"
#include "check/dealing.hpp"
#include "games/patience/commands/commands.hpp"
#include "games/patience/explain/phrases.hpp"
#include "games/patience/history.hpp"
#include "games/patience/line.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/writer.hpp"

namespace cardsmith::patience {
namespace {

using check::From;
using check::Ruling;
using check::Status;

std::vector<std::string> spellings_of(Outcome outcome) {
  return {verdict(outcome), std::string(to_string(outcome.result))};
}

class Referee final : public check::Referee {
 public:
  Referee(Game game, const command::Arguments& arguments)
      : notation_(chosen_notation(arguments, game.rules().shape())),
        replay_(std::move(game), notation_),
        pool_(resources(arguments)) {
    if (arguments.has(kFewestLeft)) pool_.count_losses();
  }

 private:
  const Game& now() const { return replay_.game(); }
  Game game_at(From from) const { return from == From::start ? now().after_first(0) : now(); }

  std::optional<std::string> stray_word(std::string_view moves) const override {
    for (const std::string& word : split_moves(moves)) {
      if (!is_move(now(), word)) return text::in_quotes(word) + " is not a move";
    }
    return std::nullopt;
  }

  void play(std::string_view moves) override { replay_.play(split_moves(moves)); }

  std::vector<std::string> outcome(From from, bool is_counted) override {
    if (is_counted) pool_.count_losses();
    const Game game = game_at(from);
    Outcome& best = known_[game.history().size()];
    const auto is_enough = [&] {
      return is_counted ? best.left.has_value() : best.result != Result::unknown;
    };
    if (!is_enough()) best = pool_.solve(game).outcome();
    return is_enough() ? spellings_of(best) : std::vector<std::string>();
  }

  std::vector<std::string> standing() const override {
    return spellings_of({now().is_won() ? Result::won : Result::lost, now().cards_left()});
  }

  Ruling judge_only(std::string_view moves) override try {
    Moves claimed;
    for (const std::string& word : split_moves(moves)) {
      const std::optional<Move> move = read_move(now(), word, notation_);
      if (!move) return {Status::unreadable, text::in_quotes(word) + " is not a single move"};
      Game(now()).play(*move);
      claimed.push_back(now().as_listed(*move));
    }
    if (claimed.empty()) return {Status::unreadable, "that names no move"};
    Moves others = now().legal_moves();
    std::erase_if(others, [&](Move move) {
      return changes_nothing(now(), move) || std::count(claimed.begin(), claimed.end(), move) > 0;
    });
    bool is_proved = true;
    if (const std::string losers = those_with(Result::lost, claimed, is_proved); !losers.empty())
      return {Status::wrong, "there is no win after " + losers};
    if (const std::string winners = those_with(Result::won, others, is_proved); !winners.empty())
      return {Status::wrong, "there is also a win after " + winners};
    return {is_proved ? Status::right : Status::undecided};
  } catch (const IllegalMove& rule) {
    return {Status::wrong, rule.what()};
  }

  /// Names the moves that lead to this result. Clears `is_proved` if a search gives up.
  std::string those_with(Result wanted, const Moves& moves, bool& is_proved) {
    std::string words;
    for (const Move move : moves) {
      Game next = now();
      next.play(move);
      const Result result = pool_.decide(next).result;
      is_proved = is_proved && result != Result::unknown;
      if (result == wanted)
        words += (words.empty() ? "" : ", ") + write_move(now(), move, notation_);
    }
    return words;
  }

  std::string evidence(From from) override {
    const Game game = game_at(from);
    const Solution best = pool_.solve_briefly(game);
    const std::optional<Mistake> mistake = review(game, best.outcome(), pool_).first_mistake;
    if (mistake) return describe(game, *mistake);
    if (best.moves.empty()) return "";
    return fmt::format("{}: {}", game.history().empty() ? "Play" : "Go on with",
                       line_for_people(game, best.moves, notation_));
  }

  Notation notation_;
  Replay replay_;
  /// By the number of moves made, so that two claims about the start share a search.
  std::map<std::size_t, Outcome> known_;
  SolverPool pool_;
};

}  // namespace

check::Checker Listing::checker() const {
  check::Checker checker{
      name, {command::kEffort, command::kMemoryLimit}, {"won", "lost", "lost 3"}, {}};
  for (const RuleOption& each : options) checker.options.push_back(each.option());
  checker.options.push_back(kInProgress);
  if (usual().rules->shape().builds())
    checker.options.insert(checker.options.end(), {kFewestLeft, kNotation});
  checker.start = [this](const command::Arguments& arguments, const check::Dealing& dealing) {
    const Rules& rules = *chosen_variant(*this, arguments).rules;
    const auto numbered = [&](DealNumber number) { return rules.numbered(number); };
    return std::make_unique<Referee>(
        Game(rules, check::deal_of<Reader>(dealing, text::Numbering::pysol, numbered, rules.shape(),
                                           chosen_reading(*this, arguments))),
        arguments);
  };
  return checker;
}

}  // namespace cardsmith::patience
