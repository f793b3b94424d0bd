// It has the general search's states, steps and score, on a deal that hides its unseen cards.
#include "cardsmith/tableau/player/player.hpp"

#include "cardsmith/patience/player/planner.hpp"
#include "cardsmith/patience/talon.hpp"
#include "cardsmith/tableau/player/skills.hpp"
#include "cardsmith/tableau/search/needless.hpp"
#include "cardsmith/tableau/search/score.hpp"
#include "cardsmith/tableau/search/spelling.hpp"
#include "cardsmith/tableau/search/steps.hpp"

namespace cardsmith::tableau {
namespace {

using namespace patience;

Tactics tactics_of(const std::vector<int>& weights) {
  Tactics tactics{{}, {.short_loans = false}};
  for (int i = 0; i < kTraits; ++i) tactics.weights[i] = {weights[2 * i], weights[2 * i + 1]};
  return tactics;
}

/// `patience::FairTable` says what each part does.
class SeenTable {
 public:
  using Game = const patience::Rules*;
  using Step = tableau::Step;

  enum class News : std::uint8_t { none, card, draw };

  struct State {
    /// A draw has not been made in it yet.
    tableau::State cards;
    News news;
  };

  SeenTable(Game rules, const std::vector<int>& weights, const Position& position, bool knows_talon)
      : rules_(*rules),
        deal_(rules->shape(), position, tactics_of(weights), budget_, Deal::Kind::hidden) {
    deal_.knows_talon = knows_talon;
  }

  State start() const { return {deal_.start(), News::none}; }

  void list_steps(const State& state, std::vector<Step>& steps) const {
    if (const std::optional<Step> step = forced_step(deal_, state.cards))
      return steps.assign(1, *step);
    const bool can_look =
        rules_.shape().has_waste() && !deal_.knows_talon &&
        (deal_.has_any_passes() || deal_.to_draw(state.cards) > 0 || state.cards.redeals > 0);
    // A look through the whole talon then costs nothing.
    if (can_look && deal_.has_any_passes() && state.cards.drawn == 0) return steps.assign(1, {});
    tableau::list_steps(deal_, state.cards, steps);
    if (can_look) steps.emplace_back();
  }

  State after(State state, Step step) {
    make(state, step, [](const State&, Step) {});
    return state;
  }

  static bool awaits(const State& state) { return state.news != News::none; }

  void turn_up(State& state) {
    if (std::exchange(state.news, News::none) == News::draw) deal_.draw(state.cards);
    for (int i = 0; i < deal_.width(); ++i)
      state.cards.columns[i] = deal_.columns.turned_up(state.cards.columns[i]);
  }

  /// The order of the columns does not count.
  std::uint64_t key(const State& state) const {
    const tableau::State& cards = state.cards;
    const auto mixed = [](std::uint64_t bits) { return Random(bits).next(); };
    std::uint64_t key = cards.stock.hash() + (cards.drawn * 4 + static_cast<int>(state.news));
    for (int i = 0; i < deal_.game.cells; ++i) key = scattered(key) + cards.cells[i];
    for (int i = 0; i < deal_.width(); ++i) key += mixed(cards.columns[i]);
    return key;
  }

  int step_cost() const { return std::max(deal_.weights[row_of(Trait::step)].late, 1); }

  int score(const State& state) const {
    const Cost draw = deal_.weights[row_of(Trait::draw)];
    return score_of(deal_, state.cards, 0).cost +
           (state.news == News::draw ? draw.at(deal_.to_draw(state.cards), deal_.whole_talon())
                                     : 0);
  }

  static bool is_won(const State& state) { return state.cards.is_won(); }

  int left(const State& state) const {
    int cards = state.cards.stock.size();
    for (int i = 0; i < deal_.width(); ++i) {
      if (const ColumnId column = state.cards.columns[i]; column != kSpace)
        cards += deal_.columns[column].looks.misfits + 1;
    }
    return cards;
  }

  Moves spelt_out(const Position& position, const std::vector<Step>& steps) {
    Speller speller(rules_, position, deal_);
    State state = start();
    for (const Step step : steps)
      make(state, step, [&](const State& now, Step next) { speller.spell(now.cards, next); });
    return speller.moves();
  }

 private:
  /// Makes the step and the forced ones after it, until a card is to be seen. It tells `note`
  /// before each.
  void make(State& state, Step first, const auto& note) {
    for (std::optional<Step> step = first; step; step = forced_step(deal_, state.cards)) {
      note(state, *step);
      const int in_reserve = deal_.game.reserve > 0 ? deal_.reserve(state.cards).size() : 0;
      if (step->from == Step::talon) {
        state.news = News::draw;
        return;
      }
      deal_.make(state.cards, *step);
      if ((Step::is_column(step->from) &&
           deal_.columns[state.cards.columns[step->from]].is_face_down) ||
          (in_reserve > 1 && deal_.reserve(state.cards).size() < in_reserve)) {
        state.news = News::card;
        return;
      }
    }
  }

  const patience::Rules& rules_;
  Limits limits_;
  Budget budget_{limits_};
  Deal deal_;
};

}  // namespace

std::unique_ptr<Player> general_player(const patience::Rules& rules) {
  return std::make_unique<Planner<SeenTable>>(&rules, skill_of(rules.shape()));
}

}  // namespace cardsmith::tableau
