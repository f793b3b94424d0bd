#include "games/clock/judge/diagnoser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::clock {
namespace {

using judge::Misreading;
using judge::Reading;

constexpr Misreading kWrongEnd{
    1, "wrong-end", "It deals from the wrong end of the deck.",
    "The deck is listed from the bottom to the top, so the last card listed is dealt first."};
constexpr Misreading kBottomOfPile{
    2, "bottom-of-pile", "It draws from the bottom of a pile.",
    "Cards are taken from the top, so the last card dealt to a pile is the first one exposed."};
constexpr Misreading kCentreFirst{
    4, "centre-first", "It deals the first card to the centre.",
    "Dealing starts at one o'clock, and the centre gets every thirteenth card."};
constexpr Misreading kFourAtATime{
    8, "four-at-a-time", "It deals four cards at a time to each pile.",
    "Cards are dealt one at a time round the clock, and this is done four times."};
constexpr Misreading kNoLeadingZero{16, "no-leading-zero", "It prints a count of one digit.",
                                    "A count below ten has a leading zero, as in 09,KS."};
constexpr std::array kMisreadings{kWrongEnd, kBottomOfPile, kCentreFirst, kFourAtATime,
                                  kNoLeadingZero};

}  // namespace

std::string answer_under(Reading reading, const Deck& deck) {
  const auto has = [&](const Misreading& misreading) { return (reading & misreading.bits) != 0; };
  std::array<std::array<Card, kPileSize>, kRanks> piles;  // each in the order of drawing
  for (int dealt = 0; dealt < kCards; ++dealt) {
    const int stop = has(kFourAtATime) ? dealt / kPileSize : dealt % kRanks;
    const int height = has(kFourAtATime) ? dealt % kPileSize : dealt / kRanks;
    const int pile = has(kCentreFirst) ? (stop + index(kCentre)) % kRanks : stop;
    piles[pile][has(kBottomOfPile) ? height : kPileSize - 1 - height] =
        deck.cards()[has(kWrongEnd) ? dealt : kCards - 1 - dealt];
  }
  std::array<int, kRanks> drawn{};
  Card last;
  int exposed = 0;
  for (int pile = index(kCentre); drawn[pile] < kPileSize; pile = index(last.rank()), ++exposed) {
    last = piles[pile][drawn[pile]++];
  }
  return fmt::format("{:0{}},{}\n", exposed, has(kNoLeadingZero) ? 1 : 2, rank_first(last));
}

Diagnoser::Diagnoser() : suspects_(kMisreadings) {}

void Diagnoser::hear(const Decks& decks, const Trial& trial) {
  if (trial.run.crash || trial.run.broken_limit) return;
  suspects_.keep_if([&](Reading reading) {
    std::string answers;
    for (const Deck& deck : decks) answers += answer_under(reading, deck);
    return !first_difference(answers, trial.run.output);
  });
}

judge::Diagnosis Diagnoser::explain(const Trial& failure) const {
  if (failure.ruling.verdict != judge::Verdict::wrong_answer) return {};
  return suspects_.diagnosis();
}

}  // namespace cardsmith::clock
