// The local judge compiles this after a solution's text, so that a function which is missing or has
// the wrong type is a compile error. It uses no word that solutions like to define as a macro.
#include <string>
#include <vector>

typedef std::vector<signed>& CardsmithCosts;

void cardsmith_start_game(std::string& cardsmith_start, std::string& cardsmith_end,
                          CardsmithCosts cardsmith_d, CardsmithCosts cardsmith_c,
                          CardsmithCosts cardsmith_h, CardsmithCosts cardsmith_s) {
  ::start_game(cardsmith_start, cardsmith_end, cardsmith_d, cardsmith_c, cardsmith_h, cardsmith_s);
}

std::string cardsmith_play_turn(std::string& cardsmith_card) { return ::play_turn(cardsmith_card); }
