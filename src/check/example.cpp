#include "check/example.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "cardsmith/cards/lower_case.hpp"
#include "cardsmith/cards/names.hpp"
#include "check/numbering.hpp"
#include "command/options.hpp"
#include "text/characters.hpp"
#include "text/encoding.hpp"
#include "text/error.hpp"
#include "text/printable.hpp"
#include "text/spelling.hpp"
#include "text/words.hpp"

namespace cardsmith::check {
namespace {

using text::in_quotes;
using text::split_words;

using Slot = std::optional<Line> Example::*;

/// The fields that take one line. "moves" is the other.
constexpr std::array<std::pair<std::string_view, Slot>, 5> kSlots{{{"number", &Example::number},
                                                                   {"result", &Example::result},
                                                                   {"best", &Example::best},
                                                                   {"ends", &Example::ends},
                                                                   {"only", &Example::only}}};

Slot slot_of(const std::string& word) {
  for (const auto& [name, slot] : kSlots) {
    if (name == in_lower_case(word)) return slot;
  }
  return nullptr;
}

bool is_field(const std::string& word) {
  return in_lower_case(word) == "moves" || slot_of(word) != nullptr;
}

/// From the start of the first word to the end of the last.
std::string trimmed(std::string_view typed) {
  std::string kept;
  std::size_t end = 0;
  for (const char32_t character : text::characters_of(text::printable(typed))) {
    const text::Kind kind = text::kind_of(character);
    const bool is_in_word = kind == text::Kind::letter || kind == text::Kind::hash;
    if (is_in_word || end > 0) text::append_utf8(kept, character);
    if (is_in_word) end = kept.size();
  }
  return kept.substr(0, end);
}

/// A # starts a comment, except in "#12" and "#ms12".
std::string without_comment(const std::string& line) {
  std::size_t hash = line.find('#');
  while (hash < line.size() && (text::is_digit(line[hash + 1]) || line.substr(hash, 3) == "#ms"))
    hash = line.find('#', hash + 1);
  return line.substr(0, hash);
}

/// "Name: value", cut at its colon.
struct Named {
  std::vector<std::string> name;
  std::string value = {};
};

Named named(const std::string& line) {
  constexpr std::string_view kWideColon = "\uFF1A";
  const std::size_t colon = std::min(line.find(':'), line.find(kWideColon));
  if (colon == std::string::npos) return {};
  const std::size_t value = colon + (line[colon] == ':' ? 1 : kWideColon.size());
  // JSON has names too, but in quotes.
  if (line.find('"') < colon) return {};
  return {split_words(line.substr(0, colon)), trimmed(line.substr(value))};
}

/// The outcome with its numbers and cards left open.
std::vector<std::string> form_of(std::string_view outcome) {
  std::vector<std::string> words = split_words(normal_outcome(outcome));
  for (std::string& word : words) {
    if (parse_card(word)) {
      word = "AS";
    } else if (word.size() == 1 || std::all_of(word.begin(), word.end(), text::is_digit)) {
      word = "0";
    }
  }
  return words;
}

bool is_outcome(std::string_view typed, const Checker& checker) {
  return std::any_of(checker.outcomes.begin(), checker.outcomes.end(),
                     [&](std::string_view sample) { return form_of(sample) == form_of(typed); });
}

Checker checker_named(const std::vector<std::string>& words, std::uint64_t line,
                      const Checkers& checkers) {
  constexpr std::string_view kAdvice =
      R"(write "cardsmith", a space, and a name from "cardsmith games")";
  if (words.size() < 2) throw Unreadable(line, std::string(kAdvice));
  std::vector<std::string_view> games;
  for (const Checker& checker : checkers.listed) {
    if (in_lower_case(words[1]) == checker.game) return checker;
    games.push_back(checker.game);
  }
  try {
    if (command::is_rules_file(words[1]) && checkers.of_rules_file)
      return checkers.of_rules_file(words[1]);
  } catch (const std::runtime_error& fault) {
    throw Unreadable(line, fault.what());
  }
  throw Unreadable(line, fmt::format("{} is not a game: {}{}", in_quotes(words[1]), kAdvice,
                                     text::likely_meant(words[1], games)));
}

void read_opening(Example& example, const Line& opening, const Checkers& checkers) {
  const std::vector<std::string> words = split_words(opening.text);
  example.checker = checker_named(words, opening.number, checkers);
  const std::vector<command::Option>& options = example.checker.options;
  for (auto word = words.begin() + 2; word != words.end(); ++word) {
    const std::string name = word->substr(0, word->find('='));
    const auto option =
        std::find_if(options.begin(), options.end(),
                     [&](const command::Option& each) { return each.name == name; });
    const auto refusal = [&](std::string_view cause) {
      return Unreadable(opening.number, fmt::format("{} {}", in_quotes(name), cause));
    };
    if (option == options.end()) throw refusal(fmt::format("is not an option of {}", words[1]));
    if (example.options.contains(option->name)) throw refusal("is given twice");
    const bool is_joined = *word != name;
    if (option->value.empty() && is_joined) throw refusal("takes no value");
    if (!option->value.empty() && !is_joined && ++word == words.end())
      throw refusal(fmt::format("needs a value: {}", option->value));
    example.options[option->name] = {is_joined ? word->substr(name.size() + 1) : *word};
  }
}

void set_field(Example& example, const std::string& name, const Line& value) {
  const Slot slot = slot_of(name);
  if (slot == nullptr ? !example.moves.empty() : (example.*slot).has_value())
    throw Unreadable(value.number, name + ": is given twice");
  if (slot == nullptr) return example.moves.push_back(value);
  if (value.text.empty()) throw Unreadable(value.number, "there is nothing after " + name + ':');
  if (slot != &Example::number && slot != &Example::only &&
      !is_outcome(value.text, example.checker)) {
    throw Unreadable(value.number, fmt::format("{} is not an outcome of this game, such as \"{}\"",
                                               in_quotes(value.text),
                                               fmt::join(example.checker.outcomes, "\" or \"")));
  }
  example.*slot = value;
}

/// Whether it has words, and each could be a move of some patience.
bool could_be_moves(const std::string& lower_case) {
  const std::vector<std::string> words = split_words(without_marks(lower_case));
  return !words.empty() && std::all_of(words.begin(), words.end(), [](const std::string& word) {
    const bool names_places =
        word.size() == 2 && (text::is_digit(word[0]) || text::is_digit(word[1]));
    return names_places || parse_card(word.substr(0, word.find_first_of("+-@"))) ||
           text::is_among(word, "draw redeal");
  });
}

/// Whether a heading could be a claim that is mistyped.
bool may_claim(const std::string& heading) {
  const auto [name, value] = named(heading);
  if (!value.empty() && heading.find_first_of("0123456789") > heading.find(':')) return true;
  std::string letters = in_lower_case(heading);
  if (letters.starts_with("only") && could_be_moves(letters.substr(std::min(
                                         letters.find_first_not_of(" ;=-", 4), letters.size()))))
    return true;
  std::replace_if(
      letters.begin(), letters.end(), [](char c) { return c < 'a' || c > 'z'; }, ' ');
  const std::vector<std::string> words = split_words(letters);
  return std::any_of(words.begin(), words.end(), [&](const std::string& word) {
    return word == "number" ? word == words[0] : text::is_among(word, "moves result best won lost");
  });
}

Unreadable stray(const Line& line) {
  return {line.number,
          fmt::format("{} is not part of the deal, and does not start with Number:, Moves:, "
                      "Result:, Best:, Ends: or Only:",
                      in_quotes(trimmed(line.text)))};
}

}  // namespace

Example read_example(const Block& block, const Checkers& checkers) {
  if (!block.fault.empty()) throw Unreadable(block.opening.number, block.fault);
  Example example;
  read_opening(example, block.opening, checkers);
  bool in_moves = false;
  for (const Line& line : block.lines) {
    const std::string words = without_comment(line.text);
    const auto [name, value] = named(words);
    if (name.size() == 1 && is_field(name[0])) {
      set_field(example, name[0], {line.number, value});
      in_moves = in_lower_case(name[0]) == "moves";
    } else if (in_moves) {
      example.moves.push_back({line.number, words});
    } else if (is_outcome(words, example.checker)) {
      throw stray(line);
    } else {
      // A bare # would hide the rest from Clock's reader.
      example.deal.push_back({line.number, trimmed(line.text).ends_with('#') ? words : line.text});
    }
  }
  for (const Line& line : example.deal) {
    if (example.number && !trimmed(without_comment(line.text)).empty()) throw stray(line);
  }
  drop_numbering(example.moves);
  return example;
}

void require_titles(const Example& example, const std::set<std::uint64_t>& headings) {
  bool follows_cards = true;
  std::for_each(example.deal.rbegin(), example.deal.rend(), [&](const Line& line) {
    const std::string words = without_comment(line.text);
    if (trimmed(words).find_first_not_of("-=*_:| ") == std::string::npos) return;
    if (!headings.contains(line.number)) {
      follows_cards = false;
    } else if (follows_cards || may_claim(words)) {
      throw stray(line);
    }
  });
}

bool is_claim(const std::string& line) {
  std::string plain = in_lower_case(line);
  std::erase_if(plain, [](char c) { return c == '*' || c == '`'; });  // Markdown's
  const auto [name, value] = named(plain);
  if (name.empty() || name.size() > 2) return false;
  if (name.back() == "only") return could_be_moves(value);
  return text::is_among(name.back(), "result best ends") &&
         (value.starts_with("won") || value.starts_with("lost") || text::is_digit(value[0]));
}

std::string normal_outcome(std::string_view typed) {
  if (typed.ends_with('.')) typed.remove_suffix(1);
  std::vector<std::string> words = split_words(typed);
  for (std::string& word : words) {
    const std::optional<Card> card = parse_card(word);
    word = card
               ? rank_first(*card)
               : in_lower_case(word.substr(std::min(word.find_first_not_of('0'), word.size() - 1)));
  }
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace cardsmith::check
