#include "cardsmith/tableau/search/search.hpp"

#include "cardsmith/tableau/search/deadlock.hpp"
#include "cardsmith/tableau/search/frontier.hpp"
#include "cardsmith/tableau/search/needless.hpp"
#include "cardsmith/tableau/search/shortening.hpp"
#include "cardsmith/tableau/search/spelling.hpp"
#include "cardsmith/tableau/search/state_set.hpp"
#include "cardsmith/tableau/search/steps.hpp"
#include "cardsmith/tableau/search/twins.hpp"

namespace cardsmith::tableau {

using namespace patience;

namespace {

/// A best-first search that can be left, and taken up again. To leave so few cards is its win.
class Search {
 public:
  Search(Deal& deal, int most_left, Budget& budget)
      : deal_(deal),
        most_left_(most_left),
        budget_(budget),
        seen_(deal.used_words(), budget),
        trail_(budget),
        frontier_(deal.weights, budget) {
    State start = deal.start();
    settle(deal, start, [](Step) {});
    budget.spend();
    is_won_ = is_enough(start);
    seen_.add(start, seen_.hash(start));
    frontier_.add({{deal.stage(start)}}, {});
  }

  /// Gives `unknown` once it has kept so many positions.
  Result run(std::uint64_t positions = UINT64_MAX) {
    while (!is_won_) {
      if (trail_.newest() >= positions) return Result::unknown;
      const std::optional<Frontier::Entry> from = frontier_.take();
      if (!from) return Result::lost;
      expand(*from);
    }
    return Result::won;
  }

  std::vector<Step> win() const { return trail_.steps_of(trail_.newest()); }

 private:
  struct Child {
    State state;
    std::uint64_t hash;
  };

  bool is_enough(const State& state) const {
    return deal_.game.cards() - state.at_home() <= most_left_;
  }

  void expand(const Frontier::Entry& from) {
    const State state = seen_[from.line];
    if (is_deadlocked(deal_, state, most_left_)) return;
    list_steps(deal_, state, steps_);
    // All are made before any is looked up, so that the waits for memory overlap.
    children_.resize(std::max(children_.size(), steps_.size()));
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      auto& [next, hash] = children_[i];
      next = state;
      deal_.make(next, steps_[i]);
      settle(deal_, next, [](Step) {});
      hash = seen_.hash(next);
      seen_.expect(hash);
    }
    for (std::size_t i = 0; i < steps_.size() && !is_won_; ++i) {
      budget_.spend();
      const auto& [next, hash] = children_[i];
      if (!seen_.add(next, hash)) continue;
      is_won_ = is_enough(next);
      const Frontier::Entry entry{from.level.then(deal_.stage(next)),
                                  trail_.extend(from.line, steps_[i]),
                                  static_cast<std::uint16_t>(from.steps + 1)};
      frontier_.add(entry, score_of(deal_, next, entry.steps));
    }
  }

  Deal& deal_;
  int most_left_;
  Budget& budget_;
  /// A state has the same number here as the line to it has in the trail.
  StateSet seen_;
  Trail<Step> trail_;
  Frontier frontier_;
  std::vector<Step> steps_;
  std::vector<Child> children_;
  bool is_won_ = false;
};

/// Either search may be far the smaller, so they take turns until one of them ends. A deal that has
/// come this far is mostly lost, so the easier game gets the longer turns.
bool easier_game_is_lost(Search& real, Search&& easier) {
  constexpr int kEasierShare = 4;
  for (std::uint64_t positions = 1; real.run(positions) == Result::unknown; positions *= 2) {
    const Result result = easier.run(kEasierShare * positions);
    if (result != Result::unknown) return result == Result::lost;
  }
  return false;
}

}  // namespace

std::optional<Moves> general_search(const patience::Rules& rules, const Position& position,
                                    Wanted wanted, Budget& budget, const Tactics& tactics) {
  Deal deal(rules.shape(), position, tactics, budget);
  Search search(deal, wanted.most_left, budget);
  if (can_mix_twins(deal) && search.run(tactics.prunings.mixed_twins_after) == Result::unknown) {
    Deal easier(rules.shape(), position, tactics, budget, Deal::Kind::mixed_twins);
    if (easier_game_is_lost(search, Search(easier, wanted.most_left, budget))) return std::nullopt;
  }
  if (search.run() == Result::lost) return std::nullopt;
  std::vector<Step> win = search.win();
  if (wanted.is_brief) win = shorter_win(deal, position, win, budget);
  return spelt_out(rules, position, deal, win);
}

}  // namespace cardsmith::tableau
