// What the front ends see of a patience. All else that they need follows from its rules.
#pragma once

#include <string_view>
#include <vector>

#include "cardsmith/patience/rules.hpp"
#include "command/command.hpp"

namespace cardsmith::patience {

struct Listing {
  std::string_view name;
  std::string_view summary;
  /// The rules for each choice of the option, or the only rules if there is no option.
  std::vector<const Rules*> variants;
  command::Option option = {};
  const Rules* usual = variants.front();

  std::vector<command::Command> commands() const;
};

}  // namespace cardsmith::patience
