#include "games/patience/read/labels.hpp"

#include <algorithm>
#include <charconv>

#include "cardsmith/cards/lower_case.hpp"
#include "cardsmith/cards/names.hpp"

namespace cardsmith::patience {
namespace {

/// Markdown's emphasis, and a program's quotes.
constexpr std::string_view kMarks = "*_'";

std::string name_in(const text::Word& word) {
  std::string name = word.text.substr(0, word.text.find(':'));
  std::erase_if(name, [](char c) { return kMarks.find(c) != std::string_view::npos; });
  return in_lower_case(name);
}

bool names_line(std::string_view name) {
  return name == "row" || name == "column" || name == "pile" || name == "fan";
}

std::optional<Run::Part> part_named(std::string_view name) {
  if (name == "talon" || name == "stock") return Run::Part::talon;
  if (name == "foundation" || name == "foundations" || name == "founds" || name == "waste")
    return Run::Part::foundation;
  if (name == "freecells" || name == "cells" || name == "fc") return Run::Part::cell;
  const bool names_table =
      name == "table" || name == "tableau" || name == "columns" || name == "rows";
  return names_table || names_line(name) ? std::optional(Run::Part::table) : std::nullopt;
}

bool is_numeral(const text::Word& word) { return word.has_digit() && !word.has_letter(); }

bool starts_cards(const text::Word& word) {
  return word.card || is_nothing(word) || suit_at_home(word);
}

/// How many words make a label whose name has no colon: "Talon", "Row 1:" or "Stock (16 cards):".
std::size_t length_of_label(text::Words words) {
  constexpr std::size_t kLongest = 4;
  const std::size_t length = std::find_if(words.begin(), words.end(), starts_cards) - words.begin();
  if (length == 1) return 1;
  const bool has_cards = length < words.size();
  const char last = words[length - 1].text.back();
  if (last == ':' || last == '=') return length <= (has_cards ? kLongest : 2) ? length : 0;
  return has_cards && length == 2 && is_numeral(words[1]) ? 2 : 0;
}

}  // namespace

std::optional<Label> label_at(text::Words words, const Shape& shape) {
  const text::Word& first = words.front();
  if (first.card) return std::nullopt;
  const std::string name = name_in(first);
  const std::optional<Run::Part> part = part_named(name);
  if (!part || (part == Run::Part::cell && shape.cells == 0)) return std::nullopt;
  const std::size_t colon = first.text.find(':');
  Label label{*part, colon == std::string::npos ? length_of_label(words) : 1};
  if (label.words == 0) return std::nullopt;
  label.is_column = names_line(name) && name != "row";
  if (label.words > 1) {
    const std::string& second = words[1].text;
    label.is_key = (first.text == "columns" || first.text == "rows") && second == ":";
    int number = 0;
    if (names_line(name) &&
        std::from_chars(second.data(), second.data() + second.size(), number).ec == std::errc())
      label.number = number;
  }
  if (colon == std::string::npos) return label;
  if (const std::size_t rest = first.text.find_first_not_of(kMarks, colon + 1);
      rest != std::string::npos) {
    const std::string text = first.text.substr(rest);
    label.attached = {text, {first.place.line, first.place.column + rest}, {}, parse_card(text)};
  }
  return label;
}

std::size_t words_before_label(text::Words words, const Shape& shape) {
  std::size_t count = 0;
  while (count < words.size() && !label_at(words.subspan(count), shape)) ++count;
  return count;
}

std::size_t number_field_at(text::Words words) {
  return words.size() > 2 && words[0].text == "number" && words[1].text == ":" ? 3 : 0;
}

bool is_verdict(text::Words line) {
  if (line.size() == 2) return line[0].text == "lost" && is_numeral(line[1]);
  return line.size() == 1 && (line[0].text == "won" || line[0].text == "lost");
}

bool is_nothing(const text::Word& word) {
  return word.text == "-" || word.text == "\u2013" || word.text == "\u2014" || word.text == "null";
}

std::optional<Pile> suit_at_home(const text::Word& word) {
  const std::string_view text = word.text;
  const std::size_t dash = text.find('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const std::optional<Suit> suit = parse_suit(text.substr(0, dash));
  const std::optional<Rank> rank = parse_rank(text.substr(dash + 1));
  if (suit && rank) return up_to(Card(*suit, *rank));
  return suit && text.substr(dash + 1) == "0" ? std::optional(Pile()) : std::nullopt;
}

Pile up_to(Card top) {
  Pile cards;
  for (int rank = 0; rank <= index(top.rank()); ++rank) cards.emplace_back(top.suit(), Rank(rank));
  return cards;
}

}  // namespace cardsmith::patience
