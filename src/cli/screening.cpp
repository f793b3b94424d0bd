#include "cli/screening.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace cardsmith::cli {
namespace {

using namespace command;

constexpr char kCover = '\x01';

const Option* option_named(const Command& command, std::string_view name) {
  const auto found = std::find_if(command.options.begin(), command.options.end(),
                                  [&](const Option& option) { return option.name == name; });
  return found == command.options.end() ? nullptr : &*found;
}

/// The value of the option at `word`, which moves on if the value is the next word.
template <class Iterator>
std::string take_value(const Option& option, Iterator& word, Iterator end) {
  const bool is_joined = word->size() > option.name.size();
  if (!is_joined && ++word == end)
    throw UsageError(fmt::format("{} needs a value: {}", option.name, option.value));
  std::string value = word->substr(is_joined ? option.name.size() + 1 : 0);
  if (value.starts_with(kRest))
    throw UsageError(fmt::format("{} needs its {} before {}", option.name, option.value, value));
  if (value.empty() && !option.may_be_empty)
    throw UsageError(fmt::format("the value of {} is empty", option.name));
  return value;
}

}  // namespace

Screened screened(const Command& command, const std::vector<std::string>& words) {
  Screened result;
  std::set<const Option*> given;
  bool only_operands = false;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const Option* option = option_named(command, word->substr(0, word->find('=')));
    if (only_operands || word->size() < 2 || !word->starts_with('-')) {
      if (word->empty()) throw UsageError("an argument is empty");
      result.words.push_back(kCover + *word);
    } else if (*word == kRest && option != nullptr) {
      result.rest.emplace(word + 1, words.end());
      break;
    } else if (*word == kRest) {
      only_operands = true;
    } else if (option == nullptr || option->name == kRest) {
      result.words.push_back(*word);
    } else if (option->value.empty()) {
      if (*word != option->name && word->substr(option->name.size()) != "=true")
        throw UsageError(fmt::format("{} takes no value", option->name));
      result.words.emplace_back(option->name);
    } else {
      if (!given.insert(option).second)
        throw UsageError(fmt::format("{} is given twice", option->name));
      result.words.emplace_back(option->name);
      result.words.push_back(kCover + take_value(*option, word, words.end()));
    }
  }
  return result;
}

std::string revealed(const std::string& word) {
  return word.substr(word.starts_with(kCover) ? 1 : 0);
}

}  // namespace cardsmith::cli
