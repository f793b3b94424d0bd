#include "cardsmith/klondike/shorten.hpp"

#include "cardsmith/patience/search/shorten.hpp"

namespace cardsmith::klondike {
namespace {

class MoveCounter {
 public:
  static constexpr std::size_t kWidth = 2000;

  explicit MoveCounter(const Deal& deal) : deal_(deal) {}

  void for_each_step(const State& state, const auto& visit) const {
    const Options options = state.options(state.talon.within_reach(deal_.draw()));
    const CardSet forced = (options.home & state.needless()) - state.in_talon;
    if (!forced.empty()) return visit(Step{forced.first(), true});
    for (const Card card : options.home) visit(Step{card, true});
    for (const Card card : options.table - state.needless()) visit(Step{card, false});
  }

  int play(State& state, Step step) const {
    const int turns =
        state.in_talon.contains(step.card) ? state.talon.take(step.card, deal_.draw()) : 0;
    deal_.play(state, step);
    return turns + 1;
  }

  /// In tenths of a move.
  int estimate(const State& state) const {
    const CardSet in_the_way = (state.face_down | state.heads) & deal_.blockers();
    return 8 * state.talon.size() + 6 * (state.face_down.size() + in_the_way.size()) -
           10 * state.home.size();
  }

  static std::uint64_t hash(const State& state) {
    return patience::scattered(state.key() << 8 | state.talon.drawn());
  }

 private:
  const Deal& deal_;
};

}  // namespace

Steps shortened(const Deal& deal, const Steps& win, patience::Budget& budget) {
  return patience::shortened(MoveCounter(deal), deal.start(), win, budget);
}

}  // namespace cardsmith::klondike
