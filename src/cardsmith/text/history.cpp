#include "cardsmith/text/history.hpp"

#include <fmt/format.h>

#include <optional>
#include <stdexcept>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/text/characters.hpp"
#include "cardsmith/text/error.hpp"
#include "cardsmith/text/printable.hpp"
#include "cardsmith/text/unicode.hpp"

namespace cardsmith::text {

std::vector<std::string> split_words(std::string_view typed) {
  const std::string line = printable(typed);
  std::vector<std::string> words(1);
  for (std::string_view rest = line; !rest.empty();) {
    const auto [character, length] = decode_utf8(rest);
    rest.remove_prefix(length);
    const Kind kind = kind_of(character);
    if (kind == Kind::letter || kind == Kind::hash) {
      append_utf8(words.back(), narrowed(character));
    } else if (kind != Kind::invisible && !words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

void play_history(helani::Game& game, std::string_view cards) {
  std::vector<std::string> words = split_words(cards);
  if (game.path().size() == 1 && !words.empty() && parse_card(words[0]) == game.deal().start()) {
    words.erase(words.begin());
  }
  helani::Game played = game;
  for (const std::string& word : words) {
    const auto refusal = [&](std::string_view reason) {
      return std::invalid_argument(fmt::format("pick {}: {}", played.path().size(), reason));
    };
    const std::optional<Card> card = parse_card(word);
    if (!card) throw refusal(text::in_quotes(word) + " is not a card");
    try {
      played.play(*card);
    } catch (const helani::IllegalPick& illegal) {
      throw refusal(illegal.what());
    }
  }
  game = played;
}

}  // namespace cardsmith::text
