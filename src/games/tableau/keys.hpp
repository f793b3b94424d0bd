// The fields of a description that hold one value. Each is a key of a rules file, and an option.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cardsmith/patience/description.hpp"
#include "games/patience/rule_option.hpp"

namespace cardsmith::tableau {

struct Key {
  /// As in a rules file: "from_home".
  std::string_view name;
  std::string_view help;
  patience::Values values;
  std::function<int(const patience::Description&)> get;
  std::function<void(patience::Description&, int)> set;
  /// Whether its values are "no" and "yes", which a rules file writes as false and true.
  bool is_switch;

  /// A setting as a rules file writes it.
  std::string in_file(int setting) const;
};

const std::vector<Key>& keys();

/// It leaves out the keys that have their defaults.
std::string rules_file_of(const patience::Description& game);

}  // namespace cardsmith::tableau
