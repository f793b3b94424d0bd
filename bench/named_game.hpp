// A patience that is named in one word, with its options: "spider,suits=2".
#pragma once

#include <stdexcept>
#include <string>

#include "games/list.hpp"

namespace cardsmith::patience {

inline const Rules& rules_named(const std::string& word) {
  const std::string options = word + ',';
  const auto given = [&](const RuleOption& option) -> std::optional<std::string> {
    const std::size_t key = options.find(',' + option.field() + '=');
    if (key == std::string::npos) return std::nullopt;
    const std::size_t value = options.find('=', key) + 1;
    return options.substr(value, options.find(',', value) - value);
  };
  for (const Listing& game : games::patiences()) {
    if (options.starts_with(game.name + ',')) return *game.variant(given).rules;
  }
  throw std::invalid_argument("there is no game called " + word);
}

}  // namespace cardsmith::patience
