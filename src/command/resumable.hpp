// A count over many deals that keeps its work when it is interrupted.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "command/command.hpp"

namespace cardsmith::command {

inline constexpr Option kSkip{"--skip", "K", "Leave out the first K random deals of the seed"};

/// Options, each with its value.
using Changes = std::vector<std::pair<Option, std::string>>;

/// While it lives, SIGINT and SIGTERM only set `is_interrupted`. There may be only one.
class Resumable {
 public:
  explicit Resumable(const Arguments& arguments);
  Resumable(const Resumable&) = delete;
  Resumable& operator=(const Resumable&) = delete;
  /// A signal that came when all was counted takes effect here.
  ~Resumable();

  static bool is_interrupted();

  /// Prints `counts(next)`, where `next` is the typed command with these changes, and reports that
  /// command. Then the signal ends the program.
  [[noreturn]] void end(const Changes& changes,
                        const std::function<std::string(const std::string& next)>& counts) const;

 private:
  const Arguments& arguments_;
};

}  // namespace cardsmith::command
