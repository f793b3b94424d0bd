#include "check/referee.hpp"

#include "cardsmith/cards/names.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::check {

std::optional<std::string> Referee::stray_word(std::string_view moves) const {
  for (const std::string& word : text::split_words(moves)) {
    if (!parse_card(word)) return text::in_quotes(word) + " is not a card";
  }
  return std::nullopt;
}

}  // namespace cardsmith::check
