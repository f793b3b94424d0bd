#include "cardsmith/golf/player/player.hpp"

#include <array>

#include "cardsmith/golf/player/forecast.hpp"
#include "cardsmith/golf/rules.hpp"
#include "cardsmith/patience/player/planner.hpp"

namespace cardsmith::golf {
namespace {

using namespace patience;

/// Bit n is the rank with index n.
using RankSet = std::uint64_t;

enum class Trait : std::uint8_t {
  card,  ///< By its row, up to the fifth.
  draw = 5,
  free_card,
  free_rank,
  hit,        ///< The chance, in sixteenths, that a new card lets a free one go.
  linked,     ///< For each free rank that goes on another.
  can_go,     ///< If a free card can go now.
  can_go_on,  ///< For each rank of those that another could follow.
  turning,    ///< For each card that is about to turn up, and the next for its chance to go.
  turning_hit,
  last_cover,  ///< For each card that only one covers.
  scarce,      ///< For each card, by how many more cards it could go on than there are of its rank.
  count = scarce + 8,
};

class Table {
 public:
  struct Game {
    Game(const Shape& of, Variant variant) : shape(of) {
      for (int place = 0; place < std::ssize(shape.places); ++place) {
        for (PlaceSet covers = shape.places[place].covered_by; covers != 0;)
          beneath[pop_lowest(covers)] |= only(place);
      }
      for (int top = 0; top < kRanks; ++top) {
        for (int rank = 0; rank < kRanks; ++rank) {
          if (!goes_on(Rank(rank), Rank(top), variant)) continue;
          guests[top] |= only(rank);
          hosts[rank] |= only(top);
        }
      }
      guests[kRanks] = below(kRanks);
    }

    const Shape& shape;
    std::array<PlaceSet, kCards> beneath{};
    /// The ranks that go on each, or on an empty foundation; and those that each goes on.
    std::array<RankSet, kRanks + 1> guests{};
    std::array<RankSet, kRanks> hosts{};
  };

  struct State {
    PlaceSet filled;
    /// The free cards that have been seen, and those that are about to be.
    PlaceSet free;
    PlaceSet turning;
    /// The cost of its cards, which a step changes only a little.
    int cards_cost;
    std::array<std::uint8_t, kRanks> seen_on_table;
    std::uint8_t top;
    bool draws;
  };

  /// The place of the card that is taken, or a draw.
  using Step = int;
  static constexpr Step kDraw = -1;

  Table(const Game& game, const std::vector<int>& weights, const Position& position, bool)
      : game_(game), places_(game.shape.places), weights_(weights), talon_(position.talon) {
    start_.top = position.top ? index(position.top->rank()) : kRanks;
    start_.filled = filled_places(game.shape, position);
    for (PlaceSet filled = start_.filled; filled != 0;) {
      const int place = pop_lowest(filled);
      ranks_[place] = index(position.at(places_[place]).rank());
      const bool is_free = (places_[place].covered_by & start_.filled) == 0;
      start_.free |= is_free ? only(place) : 0;
      const bool is_seen = is_free || !game.shape.hides_covered_cards;
      ++(is_seen ? start_.seen_on_table : unseen_)[ranks_[place]];
      all_unseen_ += is_seen ? 0 : 1;
    }
    for (const Card card : talon_) ++unseen_[index(card.rank())];
    all_unseen_ += static_cast<int>(talon_.size());
  }

  State start() const { return start_; }

  void list_steps(const State& state, std::vector<Step>& steps) const {
    steps.clear();
    for (PlaceSet free = state.free; free != 0;) {
      const int place = pop_lowest(free);
      if (can_go(state, place)) steps.push_back(place);
    }
    if (drawn_ < talon_.size()) steps.push_back(kDraw);
  }

  State after(State state, Step place) const {
    state.draws = place == kDraw;
    if (state.draws) return state;
    const Tariff<Trait> tariff{weights_};
    state.filled -= only(place);
    state.free -= only(place);
    state.top = ranks_[place];
    --state.seen_on_table[state.top];
    const int row = game_.shape.in_rows ? places_[place].line : places_[place].index;
    state.cards_cost -= tariff.price(Trait::card, std::min(row, 4));
    for (PlaceSet beneath = game_.beneath[place]; beneath != 0;) {
      const int under = pop_lowest(beneath);
      const PlaceSet covers = places_[under].covered_by & state.filled;
      if (covers == 0)
        (game_.shape.hides_covered_cards ? state.turning : state.free) |= only(under);
      if (covers == lowest(covers))
        state.cards_cost += (covers == 0 ? -1 : 1) * tariff.price(Trait::last_cover);
    }
    return state;
  }

  static bool awaits(const State& state) { return state.draws || state.turning != 0; }

  void turn_up(State& state) {
    const auto see = [&](int rank) {
      --unseen_[rank];
      --all_unseen_;
      return rank;
    };
    if (std::exchange(state.draws, false)) state.top = see(index(talon_[drawn_++].rank()));
    state.free |= state.turning;
    while (state.turning != 0) ++state.seen_on_table[see(ranks_[pop_lowest(state.turning)])];
  }

  static std::uint64_t key(const State& state) {
    return state.filled << 4 | (state.draws ? kRanks + 1 : state.top);
  }

  static int step_cost() { return 0; }

  bool can_go(const State& state, int place) const {
    return (game_.guests[state.top] & only(ranks_[place])) != 0;
  }

  int score(const State& state) const {
    Tariff<Trait> tariff{weights_, state.cards_cost};
    RankSet free = 0;
    RankSet hosts = 0;
    for (PlaceSet places = state.free; places != 0; tariff.add(Trait::free_card, 1)) {
      const int rank = ranks_[pop_lowest(places)];
      tariff.add(Trait::free_rank, (free & only(rank)) == 0);
      free |= only(rank);
      hosts |= game_.hosts[rank];
    }
    tariff.add(Trait::hit, sixteenths(hosts));
    for (RankSet linked = free & hosts; linked != 0; linked &= linked - 1)
      tariff.add(Trait::linked, 1);
    tariff.add(Trait::draw, state.draws);
    RankSet next = state.draws ? 0 : game_.guests[state.top] & free;
    tariff.add(Trait::can_go, next != 0);
    while (next != 0) tariff.add(Trait::can_go_on, (game_.guests[pop_lowest(next)] & free) != 0);
    for (PlaceSet turning = state.turning; turning != 0; turning &= turning - 1) {
      tariff.add(Trait::turning, 1);
      tariff.add(Trait::turning_hit, sixteenths(game_.guests[state.top]));
    }
    add_scarcity(tariff, state, game_.shape.hides_covered_cards ? free : below(kRanks));
    return tariff.total;
  }

  static bool is_won(const State& state) { return state.filled == 0; }
  static int left(const State& state) { return std::popcount(state.filled); }

  Moves spelt_out(const Position& position, const std::vector<Step>& steps) const {
    Moves moves;
    for (const Step step : steps)
      moves.push_back(step == kDraw ? Move::draw() : Move::take(position.at(places_[step])));
    return moves;
  }

 private:
  /// The chance that the next card has one of these ranks.
  int sixteenths(RankSet ranks) const {
    int cards = 0;
    while (ranks != 0) cards += unseen_[pop_lowest(ranks)];
    return 16 * cards / std::max(all_unseen_, 1);
  }

  void add_scarcity(Tariff<Trait>& tariff, const State& state, RankSet ranks) const {
    while (ranks != 0) {
      const int rank = pop_lowest(ranks);
      int spare = -state.seen_on_table[rank];
      for (RankSet hosts = game_.hosts[rank]; hosts != 0;) {
        const int host = pop_lowest(hosts);
        spare += state.seen_on_table[host] + unseen_[host];
      }
      tariff.total +=
          state.seen_on_table[rank] * tariff.price(Trait::scarce, std::clamp(spare + 1, 0, 7));
    }
  }

  const Game& game_;
  const std::vector<Place>& places_;
  const std::vector<int>& weights_;
  const Pile& talon_;
  std::size_t drawn_ = 0;
  std::array<std::uint8_t, kCards> ranks_{};
  std::array<std::uint8_t, kRanks> unseen_{};
  int all_unseen_ = 0;
  State start_{};
};

/// For Golf itself, where the forecast judges plans far better than a score or a test could.
class Forecaster final : public Planner<Table> {
 public:
  Forecaster(const Shape& shape, Variant variant, Skill usual)
      : Planner({shape, variant}, std::move(usual)), variant_(variant) {}

  std::vector<Plan> plans(const Sight& sight) override {
    constexpr double kCertain = 1e8;
    std::vector<Plan> all = Planner::plans(sight);
    if (all.size() < 2) return all;
    chance_after(sight, {});  // so that one forecast covers them all
    // The score still parts those that have no chance.
    for (int rank = 0; Plan & plan : all)
      plan.score = rank++ - static_cast<int>(kCertain * chance_after(sight, plan.moves));
    return {*std::min_element(all.begin(), all.end(),
                              [](const Plan& a, const Plan& b) { return a.score < b.score; })};
  }

  std::optional<double> forecast(const Sight& end) override {
    const double chance = chance_after(end, {});
    return forecast_->is_exact() ? chance : skill.lifted(chance, end);
  }

 private:
  /// If the sight has a card to name, its draw is still to be made.
  double chance_after(const Sight& sight, const Moves& moves) {
    const Position& position = sight.position();
    CardSet gone = position.gone;
    for (const Move move : moves) gone |= move.names_card() ? move.card : CardSet();
    Forecast::Columns columns;
    for (std::size_t i = 0; i < position.table.size(); ++i) {
      for (const Card card : position.table[i]) {
        if (!gone.contains(card)) columns.at(i).push_back(index(card.rank()));
      }
    }
    CardSet cards = sight.unknown().faces();
    for (const Card card : position.talon) cards |= card;
    Forecast::Ranks unseen{};
    for (const Card card : cards) ++unseen[index(card.rank())];
    const int draws = static_cast<int>(position.talon.size()) + sight.to_name().size();
    if (!forecast_ || !forecast_->covers(columns, unseen, draws))
      forecast_.emplace(variant_, columns, unseen, draws);
    return forecast_->chance(columns);
  }

  Variant variant_;
  std::optional<Forecast> forecast_;
};

}  // namespace

std::unique_ptr<Player> new_player(const Shape& shape, Variant variant) {
  Skill skill{.weights = {149, -87, 12,  101, 268, 349, 127, -123, -30, -77, -1135, 115,
                          -30, -5,  494, 479, 341, 180, 96,  38,   -3,  -84, -113},
              .planning = {1000},
              .testing = {1, 30},
              .simple = {1, 12, 200},
              .plans = 1000,
              .effort = 0,
              .pace = 8'000'000};
  if (shape.hides_covered_cards) {
    skill.weights = {-330, -50, 214,  570, 100, 648, 318, -100, -88, -20, -236, -389,
                     -836, 44,  -179, 609, 545, 208, 119, 31,   -39, -77, -307};
    skill.simple.noise = 800;
    skill.plans = 8;
    skill.effort = 800'000;
    skill.trust = 300;
    skill.lift = 1.3;
  } else if (shape.talon() > 0) {
    skill.lift = 4.5;
    return std::make_unique<Forecaster>(shape, variant, skill);
  }
  return std::make_unique<Planner<Table>>(Table::Game(shape, variant), skill);
}

}  // namespace cardsmith::golf
