#include <cardsmith/golf/games.hpp>
#include <cardsmith/patience/solver.hpp>
#include <iostream>

int main() {
  namespace patience = cardsmith::patience;
  patience::Game game(cardsmith::golf::rules(), cardsmith::DealNumber(1));

  for (const patience::Move move : game.legal_moves()) {
    game.play(move);
    const patience::Solution best = patience::solve(game);
    std::cout << "After " << to_string(move) << ", " << best.left.value_or(-1)
              << " cards are left\n";
    game.undo();
  }
}
