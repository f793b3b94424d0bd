// Clock Patience
//
// A deck is dealt face down into 13 piles, one card at a time: one o'clock to twelve, then the
// centre, four times round. Each card goes on top of its pile. Aces name one o'clock, 2 to T their
// own hours, jacks eleven, queens twelve and kings the centre.
//
// Expose the centre's top card. Then go to the pile that its rank names, and expose the top face-
// down card there. Go on in this way until that pile has none left.
//
// Input: decks, and then a line with "#". A deck is four lines of 13 cards, such as TS or 4H. It
// is listed from the bottom to the top, so the last card listed is the first one dealt.
//
// Output: a line for each deck, with the number of cards exposed as two digits, a comma and the
// last card exposed, as in "44,KD" or "09,KS". Limits: 2 s and 256 MB.
//
// Test it with: cardsmith clock judge FILE
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

using namespace std;

// The deck is in the order of the input.
void play(const vector<string>& deck) {
  // Replace this. It exposes one card and stops.
  const int exposed = 1;
  const string& last = deck[0];
  printf("%02d,%s\n", exposed, last.c_str());
}

int main() {
  vector<string> deck;
  for (string card; cin >> card && card != "#";) {
    deck.push_back(card);
    if (deck.size() == 52) {
      play(deck);
      deck.clear();
    }
  }
}
