#include "games/patience/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace cardsmith::patience {
namespace {

std::string there_are(int count, std::string_view one, std::string_view many) {
  return (count == 1 ? "There is " : "There are ") + spelt_count(count, one, many);
}

}  // namespace

std::string spelt_count(int count, std::string_view one, std::string_view many) {
  constexpr std::array kSmall{"no", "one", "two", "three", "four", "five", "six", "seven", "eight"};
  return fmt::format("{} {}", count < std::ssize(kSmall) ? kSmall[count] : std::to_string(count),
                     count == 1 ? one : many);
}

std::string lines_in_words(const Shape& shape) {
  const std::vector<int>& lengths = shape.lengths;
  const bool is_even =
      std::count(lengths.begin(), lengths.end(), lengths[0]) == std::ssize(lengths);
  return fmt::format(
      "{} {} of {}", lengths.size(), shape.in_rows ? "rows" : "columns",
      fmt::join(lengths.begin(), is_even ? lengths.begin() + 1 : lengths.end(), ", "));
}

std::string deal_in_words(const Shape& shape) {
  std::string text = lines_in_words(shape);
  if (shape.foundation == Foundation::dealt && !shape.base)
    text += ", \"Foundations:\" with 1 card";
  if (shape.description.start != Description::Start::nothing)
    text +=
        fmt::format(", \"Foundations:\" with {}", shape.has_base_rank() ? "1 card" : "the aces");
  if (shape.description.full_cells > 0)
    text += fmt::format(", \"Freecells:\" with {}", shape.description.full_cells);
  if (shape.reserve() > 0) text += fmt::format(", \"Reserve:\" with {}", shape.reserve());
  if (shape.talon() > 0) text += fmt::format(" and \"Talon:\" with {}", shape.talon());
  return text;
}

std::string boards_in_words(const Shape& shape) {
  return fmt::format(
      "A deal is {}; or one line of {} cards. A game in progress {}", deal_in_words(shape),
      shape.description.cards(),
      shape.builds()
          ? R"(has every card, with the top card of each home after "Foundations:")"
          : R"(needs "Gone:" with all or none of the cards that are gone, a - on the table, or --in-progress)");
}

std::string cells_note(int cells) { return there_are(cells, "cell", "cells") + '.'; }

std::string draw_note(int draw) {
  return "Each draw turns " + spelt_count(draw, "card", "cards") + '.';
}

std::string passes_note(int passes) {
  if (passes == Description::kAnyPasses) return "You may redeal as often as you like.";
  return there_are(passes, "pass", "passes") + " through the talon.";
}

}  // namespace cardsmith::patience
