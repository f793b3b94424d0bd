// Makes a user's text safe to show.
#pragma once

#include <string>
#include <string_view>

namespace cardsmith::text {

/// Any bytes as one line of valid UTF-8 that a terminal and XML both take as plain text: tabs and
/// line ends become spaces, and other control characters U+FFFD.
std::string printable(std::string_view bytes);

/// The same, but it keeps line feeds and tabs.
std::string printable_lines(std::string_view bytes);

}  // namespace cardsmith::text
