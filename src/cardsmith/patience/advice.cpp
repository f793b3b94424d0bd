#include "cardsmith/patience/advice.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>

#include "cardsmith/patience/notation.hpp"
#include "cardsmith/patience/player/onward.hpp"
#include "cardsmith/patience/player/trials.hpp"

namespace cardsmith::patience {
namespace {

bool is_won(const Sight& sight) { return sight.rules().cards_left(sight.position()) == 0; }

/// The legal moves, in an order that does not depend on which copy of a card is which.
Moves moves_in_order(const Sight& sight) {
  const Game game = sight.as_game();
  Moves moves = game.legal_moves();
  if (!sight.rules().shape().description.repeats_cards()) return moves;
  std::vector<std::pair<std::string, Move>> named;
  for (const Move move : moves) named.emplace_back(write_move(game, move), move);
  std::sort(named.begin(), named.end(),
            [](const auto& a, const auto& b) { return a.first < b.first; });
  std::transform(named.begin(), named.end(), moves.begin(),
                 [](const auto& each) { return each.second; });
  return moves;
}

}  // namespace

class Adviser::Mind {
 public:
  Mind(const Rules& rules, Solver& solver, std::uint64_t seed)
      : rules_(rules), solver_(solver), seed_(seed), player_(rules.new_player()) {}

  Solver& solver() { return solver_; }

  /// Comes before any other question about a sight.
  void attend_to(const Sight& sight) {
    if (&sight.rules() != &rules_) throw std::invalid_argument("the sight is of another game");
    if (!sight.to_name().empty())
      throw std::invalid_argument("a card that is in view has not been named");
    if (std::exchange(unknown_, sight.unknown()) == sight.unknown()) return;
    choices_.clear();
    trials_.clear();
  }

  std::optional<Move> choose(const Sight& sight) {
    return onward_move(sight, [this](const Sight& at) { return choice_at(at).line; });
  }

  /// As if the move were the best one.
  Prospect prospect(const Sight& sight, Move move, double seconds) {
    const Sight next = sight.after(move);
    const Choice& choice = choice_at(sight);
    const bool is_chosen = !choice.line.empty() && choice.line[0] == move;
    if (is_won(next) || (choice.result == Result::won && is_chosen)) return {move, 1, true};
    if (choice.result == Result::lost) return {move, 0, true};
    if (!sight.has_secrets()) {
      const Result result = solver_.glance(next.as_game()).result;
      if (result != Result::unknown) return {move, result == Result::won ? 1.0 : 0.0, true};
    }
    Trials* trials = choice.trials;
    if (!is_chosen)
      trials = next.to_name().empty() && next.has_secrets() ? choice_at(next).trials
                                                            : &trials_from(next);
    return {move, trials != nullptr ? trials->chance(seconds, *player_, seed_) : 0, false};
  }

 private:
  struct Choice {
    Moves line = {};
    /// From the end of its plan, if it has one.
    Trials* trials = nullptr;
    /// What the solver proved.
    Result result = Result::unknown;
  };

  const Choice& choice_at(const Sight& sight) {
    const std::string key = key_of(sight.position());
    const auto known = choices_.find(key);
    return (known != choices_.end() ? known : choices_.emplace(key, new_choice(sight)).first)
        ->second;
  }

  Choice new_choice(const Sight& sight) {
    if (is_won(sight)) return {.result = Result::won};
    if (!sight.has_secrets()) {
      const Solution solution = solver_.solve(sight.as_game());
      if (solution.result != Result::unknown) return {solution.moves, nullptr, solution.result};
    }
    std::vector<Entrant> field;
    const std::vector<Plan> plans = player_->plans(sight);
    for (const Plan& plan : plans) {
      Trials* const trials = &trials_from(end_of(sight, plan.moves));
      if (std::none_of(field.begin(), field.end(),
                       [&](const Entrant& other) { return other.trials == trials; }))
        field.push_back({&plan, trials});
    }
    if (field.empty()) return {};
    const Entrant winner =
        sight.has_secrets() ? winner_of(std::move(field), *player_, seed_) : field[0];
    return {winner.plan->moves, winner.trials};
  }

  /// Any moves after the first sight of a new card would rest on its stand-in.
  static Sight end_of(Sight sight, const Moves& plan) {
    for (const Move move : plan) {
      if (sight.to_name().empty() && !is_won(sight)) sight = sight.after(move);
    }
    return sight;
  }

  Trials& trials_from(const Sight& sight) {
    return trials_.try_emplace(key_of(sight.position()) + (sight.knows_talon() ? "." : "?"), sight)
        .first->second;
  }

  const Rules& rules_;
  Solver& solver_;
  std::uint64_t seed_;
  std::unique_ptr<Player> player_;
  /// The two maps are for sights with these unknown cards.
  WideCardSet unknown_;
  std::map<std::string, Choice> choices_;
  std::map<std::string, Trials> trials_;
};

Adviser::Adviser(const Rules& rules, Solver& solver, std::uint64_t seed)
    : mind_(std::make_unique<Mind>(rules, solver, seed)) {}

Adviser::~Adviser() = default;

std::optional<Move> Adviser::choose(const Sight& sight) {
  mind_->attend_to(sight);
  return mind_->choose(sight);
}

// The advised move was chosen on more evidence than this, so no estimate is put above its own.
Prospect Adviser::judge(const Sight& sight, Move move, double share) {
  const std::optional<Move> best = choose(sight);
  const Game game = sight.as_game();
  const double seconds = share / (2 + static_cast<double>(game.legal_moves().size()));
  Prospect found = mind_->prospect(sight, game.as_listed(move), seconds);
  if (!found.is_proved)
    found.chance = std::min(found.chance, best ? mind_->prospect(sight, *best, seconds).chance : 0);
  return found;
}

Advice Adviser::advise(const Sight& sight) {
  Advice advice{choose(sight), {}};
  if (is_won(sight)) return advice;
  for (const Move move : moves_in_order(sight)) advice.options.push_back(judge(sight, move));
  std::stable_sort(advice.options.begin(), advice.options.end(),
                   [&](const Prospect& a, const Prospect& b) {
                     return std::pair(a.move == advice.move, a.chance) >
                            std::pair(b.move == advice.move, b.chance);
                   });
  return advice;
}

Result Adviser::play_to_end(Game& game, const WideCardSet& unknown_at_start) {
  for (Sight sight(game, unknown_at_start); !game.is_won();) {
    if (!sight.has_secrets()) {
      const Solution solution = mind_->solver().solve(game);
      for (const Move move : solution.moves) game.play(move);
      return solution.result;
    }
    const std::optional<Move> move = choose(sight);
    if (!move) return Result::lost;
    Game step(game.rules(), game.position());
    step.play(*move);
    game.play(*move);
    sight = Sight(step, sight.unknown());
  }
  return Result::won;
}

}  // namespace cardsmith::patience
