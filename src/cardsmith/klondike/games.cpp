#include "cardsmith/klondike/games.hpp"

#include <array>
#include <stdexcept>

#include "cardsmith/klondike/own_search.hpp"
#include "cardsmith/klondike/search.hpp"
#include "cardsmith/klondike/shorten.hpp"
#include "cardsmith/patience/talon.hpp"
#include "cardsmith/patience/whereabouts.hpp"
#include "cardsmith/tableau/rules.hpp"
#include "cardsmith/tableau/suits.hpp"

namespace cardsmith::klondike {
namespace {

using namespace patience;

/// Where the first step's card goes on the table. Of two places, it takes the card that will stay
/// there longer.
Move placing(const Position& position, std::span<const Step> steps) {
  const Card card = steps.front().card;
  if (card.rank() == Rank::king) return Move::to_space(card);
  CardSet places;
  for (const Card top : column_tops(position)) places |= tableau::parents(card) & top;
  for (const Step later : steps) {
    if (later.goes_home && places.has_several()) places -= later.card;
  }
  if (places.empty()) throw std::logic_error("the search found room where there is none");
  return Move::onto(card, places.first());
}

/// Adds the moves that the search leaves out: draws, redeals, and moving a run to the twin of a
/// card that is to go home.
Moves spelt_out(const tableau::Rules& rules, Position position, std::span<const Step> steps) {
  Moves moves;
  const auto make = [&](Move move) { rules.play(position, moves.emplace_back(move)); };
  for (; !steps.empty(); steps = steps.subspan(1)) {
    const auto [card, goes_home] = steps.front();
    const bool is_drawn = holds(position.talon, card) || holds(position.waste, card);
    for (int turns = 0; is_drawn && (position.waste.empty() || position.waste.back() != card);
         ++turns) {
      if (turns > 2 * kCards) throw std::logic_error("the search chose a card that is never drawn");
      make(turn_of(position));
    }
    if (const auto pile = whereabouts(position, card).pile; goes_home && pile.size() > 1)
      make(Move::onto(pile[1], tableau::twins(card).first()));
    make(goes_home ? Move::home(card) : placing(position, steps));
  }
  return moves;
}

std::optional<Line> winning_line(const tableau::Rules& rules, const Position& position, Goal goal,
                                 Budget& budget) {
  const Deal deal(position, rules.description().draw);
  const std::optional<Steps> steps = find_win(deal, budget);
  if (!steps) return std::nullopt;
  Moves moves = spelt_out(rules, position, *steps);
  if (goal == Goal::brief) {
    // The steps leave out the swaps between twins, so fewer steps can still be more moves.
    Moves other = spelt_out(rules, position, shortened(deal, *steps, budget));
    if (other.size() < moves.size()) moves = std::move(other);
  }
  return Line{std::move(moves)};
}

Description drawing(int draw) {
  return {.name = "Klondike",
          .columns = {1, 2, 3, 4, 5, 6, 7},
          .face_down = {0, 1, 2, 3, 4, 5, 6},
          .build = Build::alternate_colours,
          .move = Description::Moving::run,
          .spaces = Description::Spaces::kings,
          .draw = draw,
          .passes = Description::kAnyPasses,
          .from_home = true,
          .dealing = Description::Dealing::from_right};
}

}  // namespace

// Only how the cards were dealt may differ.
tableau::Rules::Search own_search(const Description& game) {
  Description like_klondike = drawing(game.draw == 1 ? 1 : 3);
  like_klondike.name = game.name;
  like_klondike.sink_kings = game.sink_kings;
  like_klondike.dealing = game.dealing;
  return game == like_klondike ? winning_line : nullptr;
}

const patience::Rules& rules(int draw) {
  static const std::array<tableau::Rules, 2> both{tableau::Rules(drawing(1), winning_line),
                                                  tableau::Rules(drawing(3), winning_line)};
  if (draw != 1 && draw != 3) throw std::invalid_argument("Klondike draws 1 card or 3");
  return both[draw / 2];
}

}  // namespace cardsmith::klondike
