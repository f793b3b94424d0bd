// What the front ends see of Golf and its family.
#pragma once

#include <fmt/format.h>

#include <array>

#include "cardsmith/golf/games.hpp"
#include "games/patience/listing.hpp"
#include "games/patience/words.hpp"

namespace cardsmith::golf {

inline constexpr const char* kRanksWrap = "A king and an ace are next to each other.";

inline patience::Words words_of(const patience::Variant& variant) {
  const patience::Shape& shape = variant.rules->shape();
  const char* const start = shape.base ? "The foundation starts with the ace of spades."
                            : shape.foundation == patience::Foundation::dealt
                                ? "The foundation starts with one card."
                                : "Any free card may start the foundation.";
  const std::string draws = fmt::format(
      "At any time you may *draw*: the next of the {} cards of the *talon* goes to the foundation, "
      "whatever it is. You go through the talon only once. You lose if it is empty and you can "
      "take no card.",
      shape.talon());
  return {
      {fmt::format("The table has {}{} cards. You win when it is empty. {}",
                   shape.in_rows ? "three peaks, in " : "", lines_in_words(shape),
                   shape.in_rows ? "A card is *free*, and turns face up, when both cards that "
                                   "lie on it are gone."
                                 : "Only the last card of a column is *free*."),
       fmt::format("Take a free card to the *foundation* if it is one rank higher or lower than "
                   "the card on top there. So a 6 or an 8 goes on a 7. Suits do not matter. "
                   "{} {} {}",
                   patience::kRankOrder, variant.note, start),
       shape.talon() > 0 ? draws : "There is no card to draw, so you lose if you can take none."},
      shape.talon() > 0 ? "Type a card to take it, as in 6S. You may also type draw."
                        : "Type a card to take it, as in 6S."};
}

inline constexpr const char* kFamily = "Clear the table";

inline patience::Listing listing() {
  patience::RuleOption on_a_king("rules", "What may go on a king: a queen, nothing, or an ace too",
                                 patience::Values::words({"classic", "dead-king", "relaxed"}), 0);
  on_a_king.menu = {{0, "Classic rules"}, {1, "Dead king"}, {2, "Relaxed rules"}};
  on_a_king.note = [](int setting) -> std::string {
    return std::array{"Only a queen may be taken onto a king.", "No card may be taken onto a king.",
                      kRanksWrap}
        .at(setting);
  };
  return {"golf",
          "Golf",
          "clear seven columns, one rank up or down at a time",
          kFamily,
          "Clear the seven columns.",
          [](const auto& settings) { return &rules(Variant(settings[0])); },
          words_of,
          {on_a_king}};
}

/// For the others, which have no option.
inline patience::Listing kin(const char* name, const char* title, const char* line,
                             const char* goal, const patience::Rules& (*only)()) {
  const auto rules_with = [only](const auto& /*settings*/) { return &only(); };
  return {name, title, line, kFamily, goal, rules_with, words_of, {}, kRanksWrap};
}

inline patience::Listing tripeaks_listing() {
  return kin("tripeaks", "TriPeaks", "take down three peaks, and turn up the cards beneath",
             "Clear the three peaks.", tripeaks);
}

inline patience::Listing black_hole_listing() {
  return kin("black-hole", "Black Hole",
             "every card is face up, and all must follow the ace of spades",
             "Clear the 17 columns.", black_hole);
}

inline patience::Listing all_in_a_row_listing() {
  return kin("all-in-a-row", "All in a Row",
             "start where you like, and take all 52 cards in one chain", "Clear the 13 columns.",
             all_in_a_row);
}

}  // namespace cardsmith::golf
