#include <cardsmith/cards/names.hpp>
#include <cardsmith/helani/numbered.hpp>
#include <cardsmith/helani/review.hpp>
#include <iostream>

int main() {
  namespace helani = cardsmith::helani;
  helani::Game game(helani::numbered_deal(1));
  helani::Solver solver;

  game.play(game.picks().first());  // a pick made without thought, then best play
  while (game.status() == helani::Status::playing) game.play(solver.best_pick(game));

  const helani::Review review = helani::review(game, solver);
  std::cout << "Cost " << game.total().cost << ", ideal " << review.ideal.cost << '\n';
  if (review.first_mistake) {
    std::cout << "Better was " << cardsmith::suit_first(review.first_mistake->better.card) << '\n';
  }
}
