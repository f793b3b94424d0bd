// Standard output, standard error, and lines that a player types.
#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "draw/screen.hpp"

namespace cardsmith::command {

/// Whoever was reading standard output has gone, so the run ends quietly.
class OutputClosed : public std::exception {};

/// Writes results to standard output at once, unbuffered. Throws OutputClosed, or
/// std::system_error if the write fails. With no text, it only looks for a closed pipe.
void print(std::string_view text);

/// Writes a line to standard error. It may quote anything: control codes are made harmless.
void report(std::string_view line);

/// The next line of standard input, cut short if it is very long, or nothing at the end.
std::optional<std::string> ask(std::string_view prompt);

/// Whether standard output is a terminal that takes colour, and NO_COLOR is not set.
bool use_colour();

/// Prints what is drawn on a screen that has colour if it can.
void show(const std::function<void(draw::Screen&)>& draw_on);

}  // namespace cardsmith::command
