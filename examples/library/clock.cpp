#include <cardsmith/cards/names.hpp>
#include <cardsmith/clock/numbered.hpp>
#include <cardsmith/clock/odds.hpp>
#include <iostream>

int main() {
  const cardsmith::clock::Deck deck = cardsmith::clock::numbered_deck(1);
  const cardsmith::clock::Result result = cardsmith::clock::solve(deck);
  std::cout << result.exposed << " cards, ending on " << cardsmith::rank_first(result.last)
            << ", a chance of " << cardsmith::clock::chance_to_expose(result.exposed).to_string()
            << '\n';
}
