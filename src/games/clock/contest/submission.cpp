// Clock Patience (UVa 170), from Cardsmith. C++11 or later.
//
// The deck is listed from the bottom, so the first 13 cards are the tops of the piles, from the
// centre back to one o'clock, and each further 13 lie one deeper. No dealing is needed.
#include <array>
#include <cstdio>
#include <string>

namespace {

constexpr int kPiles = 13;
constexpr int kCards = 52;

struct Card {
  char rank;
  char suit;
};

using Deck = std::array<Card, kCards>;

// False at the closing '#' or the end of the input.
bool read(Deck& deck) {
  for (Card& card : deck) {
    if (std::scanf(" %c", &card.rank) != 1 || card.rank == '#') return false;
    if (std::scanf("%c", &card.suit) != 1) return false;
  }
  return true;
}

void play(const Deck& deck) {
  const std::string pile_order = "KQJT98765432A";
  std::array<std::size_t, kPiles> turned{};
  Card last = {'K', ' '};
  int exposed = 0;
  for (std::size_t pile = 0; pile < kPiles && turned[pile] < 4; pile = pile_order.find(last.rank)) {
    last = deck[pile + kPiles * turned[pile]++];
    ++exposed;
  }
  std::printf("%02d,%c%c\n", exposed, last.rank, last.suit);
}

}  // namespace

int main() {
  Deck deck{};
  while (read(deck)) play(deck);
}
