#include <cardsmith/golf/games.hpp>
#include <cardsmith/patience/advice.hpp>
#include <iostream>

int main() {
  namespace patience = cardsmith::patience;
  const patience::Game game(cardsmith::golf::rules(), cardsmith::DealNumber(2));
  patience::Solver solver;
  patience::Adviser adviser(game.rules(), solver);

  for (const patience::Prospect& option : adviser.advise(patience::Sight(game)).options)
    std::cout << to_string(option.move) << " has a chance of " << option.chance << '\n';
}
