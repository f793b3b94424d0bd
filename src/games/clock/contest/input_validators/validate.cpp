// Exits with 42 if standard input is a test of Clock Patience exactly as the statement promises.
#include <array>
#include <iostream>

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/names.hpp"

namespace {

constexpr int kMostDecks = 1000;

bool read_deck() {
  cardsmith::CardSet seen;
  while (seen.size() < cardsmith::kCards) {
    std::array<char, 3> text{};
    std::cin.read(text.data(), text.size());
    const std::string word(text.data(), 2);
    const auto card = cardsmith::parse_card(word);
    if (!card || rank_first(*card) != word || seen.contains(*card)) return false;
    seen |= *card;
    if (text[2] != (seen.size() % cardsmith::kRanks == 0 ? '\n' : ' ')) return false;
  }
  return true;
}

int reject(const std::string& cause) {
  std::cerr << cause << '\n';
  return 43;
}

}  // namespace

int main() {
  int decks = 0;
  do {
    if (++decks > kMostDecks) return reject("too many decks");
    if (!read_deck()) {
      return reject("deck " + std::to_string(decks) + " is not 52 different cards, 13 a line");
    }
  } while (std::cin.peek() != '#');
  std::cin.ignore();
  if (std::cin.get() != '\n' || std::cin.get() != std::char_traits<char>::eof()) {
    return reject("the # must be alone on the last line");
  }
  return 42;
}
