#include "cardsmith/klondike/games.hpp"

#include <array>
#include <stdexcept>

#include "cardsmith/klondike/own_search.hpp"
#include "cardsmith/klondike/player.hpp"
#include "cardsmith/klondike/search.hpp"
#include "cardsmith/klondike/shorten.hpp"
#include "cardsmith/klondike/spelling.hpp"
#include "cardsmith/tableau/rules.hpp"

namespace cardsmith::klondike {
namespace {

using namespace patience;

std::optional<Moves> winning_line(const tableau::Rules& rules, const Position& position,
                                  tableau::Wanted wanted, Budget& budget) {
  const Deal deal(position, rules.description().draw);
  const std::optional<Steps> steps = find_win(deal, budget, wanted.most_left);
  if (!steps) return std::nullopt;
  Moves moves = spelt_out(rules, position, *steps);
  if (wanted.is_brief) {
    // The steps leave out the swaps between twins, so fewer steps can still be more moves.
    Moves other = spelt_out(rules, position, shortened(deal, *steps, budget));
    if (other.size() < moves.size()) moves = std::move(other);
  }
  return moves;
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
  static const std::array<tableau::Rules, 2> both{
      tableau::Rules(drawing(1), winning_line, new_player),
      tableau::Rules(drawing(3), winning_line, new_player)};
  if (draw != 1 && draw != 3) throw std::invalid_argument("Klondike draws 1 card or 3");
  return both[draw / 2];
}

}  // namespace cardsmith::klondike
