#include "check/numbering.hpp"

#include <cstdint>
#include <string>

#include "cardsmith/cards/lower_case.hpp"
#include "text/words.hpp"

namespace cardsmith::check {
namespace {

std::string without_marked_number(std::string word) {
  if (word.starts_with('#')) word.erase(0, word.find_first_not_of("#0123456789.):"));
  const std::size_t digits = word.find_first_not_of("0123456789");
  if (digits > 0 && digits < word.size() && word.find_first_of(".):") == digits)
    word.erase(0, digits + 1);
  if (word.ends_with('.')) word.pop_back();
  word.erase(word.find_last_not_of("!?") + 1);
  return in_lower_case(word) == "move" ? "" : word;
}

void drop_bullet(std::string& first_word) {
  for (const std::string_view bullet :
       {"-", "*", "\u2022", "\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212"}) {
    if (first_word.starts_with(bullet)) first_word.erase(0, bullet.size());
  }
}

/// "draw*5" takes up five numbers.
int moves_in(std::string_view word) {
  const std::size_t star = word.find('*');
  return star == std::string_view::npos ? 1 : text::number_in(word.substr(star + 1)).value_or(1);
}

}  // namespace

std::string without_marks(std::string_view moves) {
  std::string plain;
  for (const std::string& word : text::split_words(moves))
    plain += without_marked_number(word) + ' ';
  return plain;
}

void drop_numbering(std::vector<Line>& moves) {
  // "12" is also a move of FreeCell, so bare numbers must count up from 1, between the moves.
  std::int64_t counted = 0;
  bool follows_number = false;
  for (Line& line : moves) {
    std::vector<std::string> words = text::split_words(line.text);
    if (!words.empty()) drop_bullet(words[0]);
    std::erase(words, "");
    line.text.clear();
    for (const std::string& word : words) {
      follows_number = !follows_number && word == std::to_string(counted + 1);
      if (follows_number) {
        ++counted;
      } else {
        line.text += without_marks(word);
        counted += counted > 0 ? moves_in(word) - 1 : 0;
      }
    }
  }
}

}  // namespace cardsmith::check
