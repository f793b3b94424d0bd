#include "games/patience/labels.hpp"

#include <algorithm>
#include <map>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::patience {
namespace {

/// Markdown's emphasis, and a program's quotes.
constexpr std::string_view kMarks = "*_'";

std::optional<Run::Part> part_named(std::string name) {
  using enum Run::Part;
  static const std::map<std::string_view, Run::Part> parts{{"talon", talon},
                                                           {"stock", talon},
                                                           {"foundation", foundation},
                                                           {"foundations", foundation},
                                                           {"table", table},
                                                           {"tableau", table},
                                                           {"column", table},
                                                           {"columns", table},
                                                           {"row", table},
                                                           {"rows", table},
                                                           {"pile", table},
                                                           {"fan", table}};
  std::erase_if(name, [](char c) { return kMarks.find(c) != std::string_view::npos; });
  const auto found = parts.find(text::lowered(name));
  return found == parts.end() ? std::nullopt : std::optional(found->second);
}

bool is_numeral(const text::Word& word) { return word.has_digit() && !word.has_letter(); }

}  // namespace

std::optional<Label> label_at(text::Words words) {
  const text::Word& first = words.front();
  if (first.card) return std::nullopt;
  const std::size_t colon = first.text.find(':');
  const std::optional<Run::Part> part = part_named(first.text.substr(0, colon));
  if (!part) return std::nullopt;
  Label label{*part, 1, false, std::nullopt};
  if (colon != std::string::npos) {
    const std::size_t rest = first.text.find_first_not_of(kMarks, colon + 1);
    if (rest == std::string::npos) return label;
    const std::string text = first.text.substr(rest);
    label.attached = {text, {first.place.line, first.place.column + rest}, {}, parse_card(text)};
    return label;
  }
  // "Row 1: KS". With no card after it, "Table 1" is a heading.
  if (*part == Run::Part::table && words.size() > 2 && is_numeral(words[1])) ++label.words;
  if (label.words == words.size()) return label;
  const text::Word& next = words[label.words];
  label.is_key = next.text == ":";
  if (label.is_key) ++label.words;
  return label.is_key || next.card || is_nothing(next) ? std::optional(label) : std::nullopt;
}

bool is_nothing(const text::Word& word) {
  return word.text == "-" || word.text == "\u2013" || word.text == "\u2014" || word.text == "null";
}

}  // namespace cardsmith::patience
