// The local judge compiles this after a solution's text, so that a function which is missing or has
// the wrong type is a compile error. Only plain types cross to the driver, because a macro such as
// _GLIBCXX_DEBUG makes a vector here differ from one there.
#undef int
#undef string
#undef vector

#include <string>
#include <vector>

void cardsmith_start_game(const char* cardsmith_start, const char* cardsmith_end,
                          const int* cardsmith_costs) {
  // Static, since a solution may keep a reference to what it is given.
  static std::string cardsmith_cards[] = {cardsmith_start, cardsmith_end};
  static std::vector<int> cardsmith_suits[] = {{cardsmith_costs, cardsmith_costs + 13},
                                               {cardsmith_costs + 13, cardsmith_costs + 26},
                                               {cardsmith_costs + 26, cardsmith_costs + 39},
                                               {cardsmith_costs + 39, cardsmith_costs + 52}};
  ::start_game(cardsmith_cards[0], cardsmith_cards[1], cardsmith_suits[0], cardsmith_suits[1],
               cardsmith_suits[2], cardsmith_suits[3]);
}

const char* cardsmith_play_turn(const char* cardsmith_last) {
  static std::string cardsmith_card;
  cardsmith_card = cardsmith_last;
  cardsmith_card = std::string(::play_turn(cardsmith_card));
  return cardsmith_card.c_str();
}
