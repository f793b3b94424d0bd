#include <cardsmith/cards/names.hpp>
#include <cardsmith/golf/games.hpp>
#include <cardsmith/patience/sketch.hpp>
#include <cardsmith/patience/solver.hpp>
#include <iostream>

int main() {
  namespace patience = cardsmith::patience;
  using cardsmith::parse_card;
  const patience::Rules& golf = cardsmith::golf::rules();
  const patience::Sketch table{{parse_card("8S"), parse_card("6D")}, {parse_card("7H")}};
  const patience::Game game(golf, composed(golf.shape(), table, {.top = parse_card("5H")}));
  std::cout << to_string(patience::solve(game).moves) << '\n';
}
