#include <cardsmith/book/games.hpp>
#include <cardsmith/patience/solver.hpp>
#include <iostream>

int main() {
  namespace patience = cardsmith::patience;
  patience::Description mine = cardsmith::book::description("yukon");
  mine.cells = 1;
  const patience::Game game(cardsmith::book::rules(mine), cardsmith::DealNumber(1));
  std::cout << to_string(patience::solve(game).result) << '\n';
}
