// One run of a program, within limits.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/launcher.hpp"
#include "judge/verdict.hpp"

namespace cardsmith::judge {

struct Program {
  std::vector<std::string> words;
  /// Whether one of our drivers is in it. That sends what the solution prints to `kStrayStream`.
  bool driven = false;
};

inline constexpr int kStrayStream = 3;

/// For all of a program's processes together. A megabyte is 2^20 bytes.
struct Limits {
  double cpu_seconds;
  double memory_mb;
  /// It is stopped only at these multiples of the two. Messages still quote the limits.
  double cpu_margin = 1;
  double memory_margin = 1;

  /// The stack may take all the memory that is allowed, within reason: each thread reserves as
  /// much.
  std::size_t stack_mb() const {
    return static_cast<std::size_t>(std::clamp(memory_mb, 8., 1024.));
  }
  /// How long it may be asleep in all.
  double idle_seconds() const { return cpu_seconds + 1; }
};

/// Something for the program to read.
struct Message {
  enum class Then : std::uint8_t {
    listen,
    close_input,
    stop_program,  ///< It has already failed.
  };

  std::string text;
  Then then = Then::close_input;
};

/// Answers the next piece of the program's standard output.
using Listener = std::function<Message(std::string_view)>;

struct Run {
  std::optional<Ruling> broken_limit;
  /// Set if it ended by itself, with a signal or a status other than 0.
  std::optional<Ruling> crash;
  double cpu_seconds = 0;
  double idle_seconds = 0;
  double peak_mb = 0;
  std::string output;
  std::string errors;
  std::string stray_output;
};

/// When it returns, no process of the program's is left. The time that the listener takes is not
/// held against the program. With no listener, its input is a file that holds the opening, as on a
/// contest's judge. SIGPIPE must be ignored.
Run run(const Launcher& launcher, const Program& program, Limits limits,
        const Message& opening = {}, const Listener& listener = nullptr);

}  // namespace cardsmith::judge
