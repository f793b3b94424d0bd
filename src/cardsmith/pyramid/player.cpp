#include "cardsmith/pyramid/player.hpp"

#include "cardsmith/patience/player/planner.hpp"
#include "cardsmith/patience/talon.hpp"
#include "cardsmith/pyramid/search.hpp"

namespace cardsmith::pyramid {
namespace {

using namespace patience;

enum class Trait : std::uint8_t {
  draw,
  in_stock,
  free_card,
  card,                       ///< By its row.
  partners = card + 7,        ///< For each card of the table, by how many could still pair with it.
  from_stock = partners + 5,  ///< The same, by how many of those are in the stock.
  unburied = from_stock + 5,  ///< For each card of the waste, in the last pass.
  count,
};

/// `patience::FairTable` says what each part does.
class SeenTable {
 public:
  struct Game {
    Game(const patience::Rules& of, Clear goal) : rules(of), clear(goal) {
      const std::vector<Place>& places = rules.shape().places;
      for (int place = Layout::kTablePlaces - 1; place >= 0; --place) {
        for (PlaceSet covers = places[place].covered_by; covers != 0;) {
          const int cover = pop_lowest(covers);
          in_line[place] |= only(cover) | (in_line[cover] & ~below(cover));
        }
        for (PlaceSet above = in_line[place]; above != 0;)
          in_line[pop_lowest(above)] |= only(place);
      }
    }

    const patience::Rules& rules;
    Clear clear;
    /// For each place of the table, those above and beneath it. They are never free together.
    std::array<PlaceSet, Layout::kTablePlaces> in_line{};
  };

  struct State {
    Layout::Cards cards;
    /// The stock's cards before this place are in the waste.
    int talon_place;
    int redeals;
    bool draws;
    bool has_taken_top;
  };

  /// Two places, or none for a draw or a redeal.
  using Step = std::optional<std::pair<int, int>>;

  SeenTable(const Game& game, const std::vector<int>& weights, const Position& position,
            bool knows_talon)
      : game_(game),
        weights_(weights),
        layout_(game.rules.shape(), position, game.clear),
        knows_talon_(knows_talon) {}

  State start() const {
    return {layout_.start(), layout_.talon_place(), layout_.redeals(), false, false};
  }

  void list_steps(const State& state, std::vector<Step>& steps) const {
    steps.clear();
    PlaceSet in_play = state.cards.free | lowest(talon(state));
    if (PlaceSet cards = waste(state); cards != 0) in_play |= only(pop_highest(cards));
    while (in_play != 0) {
      const int place = pop_lowest(in_play);
      for (PlaceSet others = in_play & layout_.partners(place); others != 0;)
        steps.push_back({{place, pop_lowest(others)}});
    }
    if (talon(state) != 0 || (state.redeals > 0 && waste(state) != 0)) steps.emplace_back();
  }

  State after(State state, Step step) const {
    state.draws = !step;
    if (!step) return state;
    state.has_taken_top = !knows_talon_ && step->second >= state.talon_place;
    for (const int place : {step->first, step->second}) {
      if (place < Layout::kTablePlaces) state.cards = layout_.without(state.cards, place);
      state.cards.filled &= ~only(place);
    }
    return state;
  }

  static bool awaits(const State& state) { return state.draws || state.has_taken_top; }

  void turn_up(State& state) {
    if (state.draws && talon(state) == 0) {
      --state.redeals;
      state.talon_place = Layout::kTablePlaces;
    } else if (state.draws) {
      state.talon_place = std::countr_zero(talon(state)) + 1;
    }
    state.draws = state.has_taken_top = false;
    knows_talon_ |= talon(state) == lowest(talon(state));
  }

  /// The exact search is quicker than this player, once it can be used.
  std::optional<bool> can_win(const State& state, Budget& budget) const {
    if (!knows_talon_) return std::nullopt;
    const Layout rest = layout_.from(state.cards, state.talon_place, state.redeals);
    return best_pairs(rest, Goal::win, budget).has_value();
  }

  static std::uint64_t key(const State& state) {
    return state.cards.filled << 1 | (state.draws ? 1 : 0);
  }

  static int step_cost() { return 0; }

  int score(const State& state) const {
    Tariff<Trait> tariff{weights_};
    const PlaceSet filled = state.cards.filled;
    tariff.add(Trait::draw, state.draws);
    tariff.add(Trait::in_stock, std::popcount(filled & ~Layout::kTable));
    tariff.add(Trait::free_card, std::popcount(state.cards.free));
    if (state.redeals == 0) tariff.add(Trait::unburied, std::popcount(waste(state)));
    for (PlaceSet table = filled & Layout::kTable; table != 0;) {
      const int place = pop_lowest(table);
      tariff.total += tariff.price(Trait::card, game_.rules.shape().places[place].line);
      if (layout_.card(place).rank() == Rank::king) continue;
      const PlaceSet partners = layout_.partners(place) & filled & ~game_.in_line[place];
      tariff.total += tariff.price(Trait::partners, std::popcount(partners)) +
                      tariff.price(Trait::from_stock, std::popcount(partners & ~Layout::kTable));
    }
    return tariff.total;
  }

  bool is_won(const State& state) const { return left(state) == 0; }
  int left(const State& state) const { return layout_.cards_left(state.cards); }

  /// Each king goes as soon as it is in play.
  Moves spelt_out(Position position, const std::vector<Step>& steps) const {
    Moves moves;
    const auto make = [&](Move move) { game_.rules.play(position, moves.emplace_back(move)); };
    for (auto step = steps.begin();;) {
      const Moves legal = game_.rules.candidates(position);
      const auto king = std::find_if(legal.begin(), legal.end(),
                                     [](Move move) { return move.kind == Move::Kind::take; });
      if (king == legal.end() && step == steps.end()) return moves;
      if (king != legal.end()) {
        make(*king);
      } else if (const Step pair = *step++) {
        make(Move::pair(layout_.card(pair->first), layout_.card(pair->second)));
      } else {
        make(turn_of(position));
      }
    }
  }

 private:
  static PlaceSet talon(const State& state) {
    return state.cards.filled & ~below(state.talon_place);
  }
  static PlaceSet waste(const State& state) {
    return state.cards.filled & below(state.talon_place) & ~Layout::kTable;
  }

  const Game& game_;
  const std::vector<int>& weights_;
  Layout layout_;
  bool knows_talon_;
};

}  // namespace

std::unique_ptr<Player> new_player(const patience::Rules& rules, Clear clear) {
  const Skill skill{.weights = {67,  54, -95, 50,  27, 70, 102, 180, 238, 309, 2000,
                                305, 91, 2,   -22, 95, 4,  -7,  11,  71,  272},
                    .planning = {200},
                    .testing = {1, 10},
                    .simple = {1, 4, 800},
                    .plans = 8,
                    .effort = 300'000,
                    .pace = 5'000'000,
                    .trust = 100,
                    .lift = 2};
  return std::make_unique<Planner<SeenTable>>(SeenTable::Game(rules, clear), skill);
}

}  // namespace cardsmith::pyramid
