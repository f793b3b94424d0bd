// The line on standard error that shows how a long run is going. It appears only on a terminal,
// after a second, and makes way for whatever is printed or reported. Any thread may use it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "parallel/ticker.hpp"

namespace cardsmith::command {

/// Shows a count of the work done.
class Progress {
 public:
  /// `unit` reads after a count, as in "deals tried". A total adds a percentage.
  Progress(std::string_view unit, std::optional<std::uint64_t> total)
      : unit_(unit), total_(total) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void operator()(std::uint64_t done) const;

 private:
  std::string_view unit_;
  std::optional<std::uint64_t> total_;
};

/// While it lives, work that has nothing to show for a second shows its time and its positions.
class Watch {
 public:
  Watch();
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch();

 private:
  std::optional<parallel::Ticker> ticker_;
};

/// Adds to those positions.
void count_positions(std::uint64_t more);

/// Calls `write` while the line is off the screen.
void without_status_line(const std::function<void()>& write);

/// Whether it is a terminal that takes control codes.
bool is_capable_terminal(int descriptor);

}  // namespace cardsmith::command
