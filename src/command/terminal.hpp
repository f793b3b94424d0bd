// Standard output, standard error, and lines that a player types.
#pragma once

#include <chrono>
#include <cstdint>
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
/// std::system_error if the write fails.
void print(std::string_view text);

/// Writes a line to standard error. It may quote anything: control codes are made harmless.
void report(std::string_view line);

/// The next line of standard input, cut short if it is very long, or nothing at the end.
std::optional<std::string> ask(std::string_view prompt);

/// Whether standard output is a terminal that takes colour, and NO_COLOR is not set.
bool use_colour();

/// Prints what is drawn on a screen that has colour if it can.
void show(const std::function<void(draw::Screen&)>& draw_on);

/// A status line on standard error for a long run. It appears only on a terminal, after a second,
/// and makes way for whatever is printed or reported.
class Progress {
 public:
  /// `unit` reads after a count, as in "deals tried". A total adds a percentage.
  Progress(std::string_view unit, std::optional<std::uint64_t> total)
      : unit_(unit), total_(total) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void operator()(std::uint64_t done);

 private:
  using Time = std::chrono::steady_clock;

  std::string_view unit_;
  std::optional<std::uint64_t> total_;
  Time::time_point due_ = Time::now() + std::chrono::seconds(1);
};

}  // namespace cardsmith::command
