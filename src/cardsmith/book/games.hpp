// Games that build on columns: those that Cardsmith knows by name, and any that you describe.
#pragma once

#include <string_view>
#include <vector>

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::book {

struct Entry {
  /// As in commands: "forty-thieves".
  std::string_view name;
  patience::Description description;
};

const std::vector<Entry>& entries();

/// Throws std::invalid_argument if no entry has this name.
const patience::Description& description(std::string_view name);

/// Equal descriptions give the same rules, which last as long as the program and take a few
/// kilobytes. Safe to call from several threads. Throws as `check_description` does.
const patience::Rules& rules(const patience::Description& game);
inline const patience::Rules& rules(std::string_view name) { return rules(description(name)); }

}  // namespace cardsmith::book
