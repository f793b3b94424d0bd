#include "cardsmith/klondike/player.hpp"

#include "cardsmith/klondike/search.hpp"
#include "cardsmith/klondike/spelling.hpp"
#include "cardsmith/patience/player/planner.hpp"
#include "cardsmith/patience/talon.hpp"

namespace cardsmith::klondike {
namespace {

using namespace tableau;
using patience::Moves, patience::Position, patience::Tariff;

/// A head is stuck if it has no place to go to. A card has lost a parent if that has gone home. The
/// unseen cards count only as a set.
enum class Trait : std::uint8_t {
  step,
  look,
  turn_up,                   ///< By how many cards it lay on.
  from_talon = turn_up + 6,  ///< By rank, as the next.
  going_home = from_talon + kRanks,
  in_reach = going_home + kRanks,
  playable,
  in_step,  ///< By the waste's size, in threes, and the next by the talon's whole size.
  whole_draws = in_step + 3,
  space = whole_draws + 3,
  king_waits,  ///< For a space.
  space_waits,
  movable_head,
  head_near_place,  ///< A card that it fits on is in reach.
  head_far_from_place,
  head_near_home,
  unseen_fits,
  unseen_due,
  unseen_frees_head,
  unseen_lost_parent,
  unseen_lost_parents,
  talon_lost_parent,
  talon_lost_parents,
  head_lost_parent,
  head_lost_parents,
  unseen_near_place,
  unseen_frees_talon,
  due_in_talon,
  count,
};

/// `patience::FairTable` says what each part does.
class SeenTable {
 public:
  using Game = const tableau::Rules*;

  struct State {
    /// In this, the cards that are about to turn up are still face down.
    klondike::State seen;
    CardSet turning;
    CardSet new_heads;
    /// The cost of the steps so far.
    int spent;
    bool looks;
  };

  /// Nothing is a look through the whole talon, which costs nothing until a card has left it.
  using Step = std::optional<klondike::Step>;

  SeenTable(Game rules, const std::vector<int>& weights, const Position& position, bool knows_talon)
      : rules_(*rules),
        weights_(weights),
        deal_(position, rules->description().draw),
        knows_talon_(knows_talon) {}

  State start() const { return {deal_.start(), {}, {}, 0, false}; }

  void list_steps(const State& state, std::vector<Step>& steps) const {
    steps.clear();
    const klondike::State& seen = state.seen;
    if (const CardSet ready = forced(seen); !ready.empty())
      return steps.push_back({{ready.first(), true}});
    if (!knows_talon_) steps.emplace_back();
    if (!knows_talon_ && seen.talon.drawn() % deal_.draw() == 0) return;
    const CardSet reach = in_reach(seen);
    Options options = seen.options(reach);
    options.table -= seen.needless();
    // A card comes back from home only to take another.
    options.table -=
        seen.home - parents((seen.heads | reach | tops_of(seen.home)) - seen.needless());
    for (const Card card : options.home) steps.push_back({{card, true}});
    for (const Card card : options.table) steps.push_back({{card, false}});
  }

  State after(State state, Step step) const {
    if (!step) {
      state.looks = true;
      return state;
    }
    play_and_settle(state, *step, [](klondike::Step) {});
    return state;
  }

  static bool awaits(const State& state) { return state.looks || !state.turning.empty(); }

  void turn_up(State& state) {
    if (std::exchange(state.looks, false)) {
      knows_talon_ = true;
      state.seen.talon.redeal();
    }
    state.seen.face_down -= std::exchange(state.turning, {});
    state.seen.heads |= std::exchange(state.new_heads, {});
  }

  std::optional<bool> can_win(const State& state, patience::Budget& budget) const {
    if (!knows_talon_ || !state.seen.face_down.empty()) return std::nullopt;
    return find_win(deal_.from(state.seen), budget).has_value();
  }

  static std::uint64_t key(const State& state) {
    const int drawn = state.seen.talon.drawn();
    return state.seen.key() << 8 | (drawn % 3 == 0 ? 0 : drawn) << 1 | (state.looks ? 1 : 0);
  }

  int step_cost() const { return Tariff<Trait>{weights_}.price(Trait::step); }

  int score(const State& state) const {
    const klondike::State& seen = state.seen;
    Tariff<Trait> tariff{weights_, state.spent};

    tariff.add(Trait::look, state.looks);
    if (!knows_talon_) return tariff.total;
    const auto add = [&](Trait trait, CardSet cards) { tariff.add(trait, cards.size()); };
    const CardSet reach = in_reach(seen);
    const CardSet open = seen.open();
    const CardSet room = children(open) | (seen.spaces > 0 ? kKings : CardSet());
    const CardSet next = due(seen.home);
    const CardSet playable = reach & (room | next);
    const CardSet unseen = seen.face_down;
    const CardSet heads = seen.heads - deal_.floor();
    const CardSet stuck = heads - room;
    add(Trait::in_reach, reach);
    add(Trait::playable, playable);
    tariff.total += tariff.price(Trait::in_step, seen.talon.drawn() % 3) +
                    tariff.price(Trait::whole_draws, seen.talon.size() % 3);
    tariff.add(Trait::space, seen.spaces);
    const int kings = (kKings & (unseen | seen.heads | seen.in_talon)).size();
    tariff.add(Trait::king_waits, seen.spaces == 0 && kKings.intersects(heads | reach));
    tariff.add(Trait::space_waits, std::min<int>(seen.spaces, kings));
    add(Trait::movable_head, heads & (room | (next & open)));
    add(Trait::head_near_place, stuck & children(playable));
    add(Trait::head_far_from_place, stuck & children(seen.in_talon));
    add(Trait::head_near_home, stuck & raised(next & (playable | (open & seen.face_up()))));
    add(Trait::unseen_fits, unseen & room);
    add(Trait::unseen_due, unseen & next);
    add(Trait::unseen_frees_head, unseen & parents(stuck));
    add(Trait::unseen_near_place, (unseen - room) & children(playable));
    add(Trait::unseen_frees_talon, unseen & parents(reach - room));
    add(Trait::due_in_talon, (seen.in_talon - reach) & (next | room));
    const CardSet lost_one = children(seen.home) - seen.needless();
    const CardSet lost_both = children(both_twins(seen.home));
    add(Trait::unseen_lost_parent, unseen & lost_one);
    add(Trait::unseen_lost_parents, unseen & lost_both);
    add(Trait::talon_lost_parent, seen.in_talon & lost_one);
    add(Trait::talon_lost_parents, seen.in_talon & lost_both);
    add(Trait::head_lost_parent, seen.heads & lost_one);
    add(Trait::head_lost_parents, seen.heads & lost_both);
    return tariff.total;
  }

  static bool is_won(const State& state) { return state.seen.is_won(); }
  static int left(const State& state) {
    return (state.seen.face_down | state.seen.in_talon).size();
  }

  Moves spelt_out(const Position& position, const std::vector<Step>& steps) const {
    State state = start();
    Steps all;
    for (const Step step : steps) {
      if (!step) break;
      play_and_settle(state, *step, [&](klondike::Step made) { all.push_back(made); });
    }
    Moves moves = klondike::spelt_out(rules_, position, all);
    if (steps.back()) return moves;
    Position end = position;
    for (const patience::Move move : moves) rules_.play(end, move);
    moves.push_back(patience::turn_of(end));
    return moves;
  }

 private:
  CardSet in_reach(const klondike::State& seen) const {
    if (!knows_talon_) return seen.talon.top();
    return deal_.draw() == 1 ? seen.in_talon : seen.talon.within_reach(3);
  }

  /// The spare cards that can go home at no cost.
  CardSet forced(const klondike::State& seen) const {
    const CardSet from_talon = deal_.draw() == 1 && knows_talon_ ? seen.in_talon : CardSet();
    return seen.needless() & ((seen.open() & seen.face_up()) | from_talon);
  }

  /// Makes the step and the forced ones after it, and tells `note` of each.
  void play_and_settle(State& state, klondike::Step step, const auto& note) const {
    for (CardSet ready;; step = {ready.first(), true}) {
      note(step);
      play(state, step);
      if (!state.turning.empty() || (ready = forced(state.seen)).empty()) return;
    }
  }

  void play(State& state, klondike::Step step) const {
    klondike::State& seen = state.seen;
    const Tariff<Trait> tariff{weights_};
    const int rank = index(step.card.rank());
    if (seen.in_talon.contains(step.card)) {
      seen.talon.take(step.card, deal_.draw());
      state.spent += tariff.price(Trait::from_talon, rank);
    }
    if (step.goes_home) state.spent += tariff.price(Trait::going_home, rank);
    if (seen.home.contains(step.card)) state.spent -= tariff.price(Trait::going_home, rank);
    const CardSet was_down = seen.face_down;
    deal_.play(seen, step);
    state.turning = was_down - seen.face_down;
    if (state.turning.empty()) return;
    state.spent += tariff.price(Trait::turn_up, std::min(deal_.depth(step.card), 6) - 1);
    state.new_heads = seen.heads & state.turning;
    seen.heads -= state.turning;
    seen.face_down = was_down;
  }

  const tableau::Rules& rules_;
  const std::vector<int>& weights_;
  Deal deal_;
  bool knows_talon_;
};

}  // namespace

std::unique_ptr<patience::Player> new_player(const tableau::Rules& rules) {
  const patience::Skill skill{
      .weights = {110, 0,   -83,  -227, -326, -483, -526, -556, -1,  14,   62,   63,   11,
                  36,  -28, -17,  -32,  -21,  -55,  -42,  -58,  -60, -52,  -108, -155, -89,
                  -96, -42, -113, -80,  -4,   -73,  -51,  -173, -6,  -20,  -22,  2,    -1,
                  24,  10,  -6,   8,    -39,  -10,  -222, -81,  -82, -140, -4,   6,    -112,
                  41,  23,  70,   20,   12,   56,   -16,  0,    10},
      .planning = {500, 20000},
      .testing = {1, 100},
      .simple = {1, 8, 200},
      .plans = 12,
      .effort = 400'000,
      .pace = 7'000'000,
      .lift = 1.25};
  return std::make_unique<patience::Planner<SeenTable>>(&rules, skill);
}

}  // namespace cardsmith::klondike
