// Helani's Card Game (NOI Sri Lanka 2022), from Cardsmith (MIT licence). C++17 or later.
//
// An exact search. Given time to finish, it pays no more than can be guaranteed whichever of
// equally expensive cards Helani takes. The two functions that the contest asks for are at the end.
#include <algorithm>
#include <ctime>
#include <optional>
#include <string>
#include <vector>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/helani/player.hpp"

namespace {

/// Processor time after which a game's search settles for the best finish it has proved.
constexpr std::clock_t kThinkingTime = CLOCKS_PER_SEC * 6 / 10;

std::optional<cardsmith::helani::Player> player;

cardsmith::Card card_named(const std::string& name) { return cardsmith::parse_card(name).value(); }

}  // namespace

// NOLINTBEGIN(performance-unnecessary-value-param): the contest fixes these signatures
void start_game(std::string start, std::string end, std::vector<int> diamonds,
                std::vector<int> clubs, std::vector<int> hearts, std::vector<int> spades) {
  namespace helani = cardsmith::helani;
  helani::Deal::Costs costs{};
  int* next = costs.data();
  for (const auto* suit : {&diamonds, &clubs, &hearts, &spades}) {
    next = std::copy_n(suit->begin(), cardsmith::kRanks, next);
  }
  helani::Limits limits;
  limits.should_stop = [began = std::clock()] { return std::clock() - began > kThinkingTime; };
  player.emplace(helani::Deal(card_named(start), card_named(end), costs), helani::Rules(), limits);
}

std::string play_turn(std::string card) {
  return cardsmith::suit_first(player.value().reply(card_named(card)));
}
// NOLINTEND(performance-unnecessary-value-param)
