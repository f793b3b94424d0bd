// Reads a rules file. docs/own-games.md gives its keys.
#pragma once

#include "cardsmith/patience/description.hpp"
#include "text/input.hpp"

namespace cardsmith::tableau {

/// `check_description` accepts what it gives, and its name is printable. Throws text::InputError.
patience::Description read_rules_file(const text::Source& source);

}  // namespace cardsmith::tableau
