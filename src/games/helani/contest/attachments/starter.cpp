// A file to start from. It plays a neighbour of the last card, whether or not that is wise or free.
#include <string>
#include <vector>

using namespace std;

// NOLINTBEGIN(performance-unnecessary-value-param): the statement fixes these signatures
void start_game(string /*start*/, string /*end*/, vector<int> /*diamonds*/, vector<int> /*clubs*/,
                vector<int> /*hearts*/, vector<int> /*spades*/) {}
// NOLINTEND(performance-unnecessary-value-param)

string play_turn(string card) {
  const string suits = "DCHSD";
  card[0] = suits[suits.find(card[0]) + 1];
  return card;
}
