// The half of `rules` that all games share.
#pragma once

#include <string>
#include <vector>

#include "command/command.hpp"

namespace cardsmith::command {

/// Wrapped for a terminal, with blank lines between them.
std::string paragraphs_text(const std::vector<std::string>& paragraphs);

/// `text` gives what it prints.
Command rules_command(std::string_view game, std::vector<Option> options,
                      const std::function<std::string(const Arguments&)>& text);
/// For a game whose rules are always said in the same words.
Command rules_command(std::string_view game, const std::vector<std::string>& paragraphs);

}  // namespace cardsmith::command
