#include "games/helani/history.hpp"

#include <fmt/format.h>

#include <optional>
#include <stdexcept>

#include "cardsmith/cards/names.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::helani {

void play_history(Game& game, std::string_view cards) {
  std::vector<std::string> words = text::split_words(cards);
  if (game.path().size() == 1 && !words.empty() && parse_card(words[0]) == game.deal().start()) {
    words.erase(words.begin());
  }
  Game played = game;
  for (const std::string& word : words) {
    const auto refusal = [&](std::string_view reason) {
      return std::invalid_argument(fmt::format("pick {}: {}", played.path().size(), reason));
    };
    const std::optional<Card> card = parse_card(word);
    if (!card) throw refusal(text::in_quotes(word) + " is not a card");
    try {
      played.play(*card);
    } catch (const IllegalPick& illegal) {
      throw refusal(illegal.what());
    }
  }
  game = played;
}

}  // namespace cardsmith::helani
