#include "cardsmith/klondike/games.hpp"

#include <array>
#include <stdexcept>

#include "cardsmith/building/rules.hpp"
#include "cardsmith/building/suits.hpp"
#include "cardsmith/cards/names.hpp"
#include "cardsmith/klondike/search.hpp"
#include "cardsmith/klondike/shorten.hpp"
#include "cardsmith/patience/talon.hpp"

namespace cardsmith::klondike {
namespace {

using namespace patience;

/// Where the first step's card goes on the table. Of two places, it takes the card that will stay
/// there longer.
Move placing(const Position& position, std::span<const Step> steps) {
  const Card card = steps.front().card;
  if (card.rank() == Rank::king) return Move::to_space(card);
  CardSet places = building::parents(card) & building::column_tops(position);
  for (const Step later : steps) {
    if (later.goes_home && places.has_several()) places -= later.card;
  }
  if (places.empty()) throw std::logic_error("the search found room where there is none");
  return Move::onto(card, places.first());
}

class Rules final : public building::Rules {
 public:
  explicit Rules(int draw) : building::Rules(Shape::staircase(7)), draw_(draw) {}

  Moves candidates(const Position& position) const override {
    Moves moves = building::Rules::candidates(position);
    moves.push_back(turn_of(position));
    return moves;
  }

  std::optional<std::string> objection(const Position& position, Move move) const override {
    return is_turn(move) ? objection_to_turn(position, move)
                         : building::Rules::objection(position, move);
  }

  void play(Position& position, Move move) const override {
    is_turn(move) ? turn_talon(position, draw_) : building::Rules::play(position, move);
  }

  std::optional<Line> search(const Position& position, Goal goal, Budget& budget) const override {
    const Deal deal(position, draw_);
    std::optional<Steps> steps = find_win(deal, budget);
    if (!steps) return std::nullopt;
    Moves moves = spelt_out(position, *steps);
    if (goal == Goal::brief) {
      // The steps leave out the swaps between twins, so fewer steps can still be more moves.
      Moves other = spelt_out(position, shortened(deal, *steps, budget));
      if (other.size() < moves.size()) moves = std::move(other);
    }
    return Line{std::move(moves)};
  }

 private:
  std::optional<std::string> objection_off_table(const Position& position,
                                                 Card card) const override {
    if (building::tops_of(position.gone).contains(card)) return std::nullopt;
    if (!position.waste.empty() && position.waste.back() == card) return std::nullopt;
    if (position.gone.contains(card)) return rank_first(card) + " is under a higher card at home";
    return why_out_of_reach(position, card);
  }

  std::optional<std::string> objection_to_run(const Position& /*position*/, Move move,
                                              int /*cards*/) const override {
    if (move.kind != Move::Kind::space || move.card.rank() == Rank::king) return std::nullopt;
    return "only a king can fill a space";
  }

  /// Adds the moves that the search leaves out: draws, redeals, and moving a run to the twin of a
  /// card that is to go home.
  Moves spelt_out(Position position, std::span<const Step> steps) const {
    Moves moves;
    const auto make = [&](Move move) { play(position, moves.emplace_back(move)); };
    for (; !steps.empty(); steps = steps.subspan(1)) {
      const auto [card, goes_home] = steps.front();
      const bool is_drawn = holds(position.talon, card) || holds(position.waste, card);
      for (int turns = 0; is_drawn && (position.waste.empty() || position.waste.back() != card);
           ++turns) {
        if (turns > 2 * kCards)
          throw std::logic_error("the search chose a card that is never drawn");
        make(turn_of(position));
      }
      if (const auto pile = building::pile_from(position, card); goes_home && pile.size() > 1)
        make(Move::onto(pile[1], building::twins(card).first()));
      make(goes_home ? Move::home(card) : placing(position, steps));
    }
    return moves;
  }

  int draw_;
};

}  // namespace

const patience::Rules& rules(int draw) {
  static const std::array<Rules, 2> both{Rules(1), Rules(3)};
  if (draw != 1 && draw != 3) throw std::invalid_argument("Klondike draws 1 card or 3");
  return both[draw / 2];
}

}  // namespace cardsmith::klondike
