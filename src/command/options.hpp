// The options that several commands share, and what they mean.
#pragma once

#include <string>

#include "command/command.hpp"
#include "parallel/numbers.hpp"
#include "parallel/resources.hpp"
#include "text/numbering.hpp"

namespace cardsmith::command {

inline constexpr Option kJson{"--json", "", "Print one JSON object per line"};
inline constexpr Option kJobs{"--jobs", "N", "Threads to use (default: all cores)"};
inline constexpr Option kNumber{"--number", "N", "Take the deal with this number"};
inline constexpr Option kCount{"--count", "K", "Take K numbered deals, from --number up"};
inline constexpr Option kEffort{"--effort", "N",
                                "Give up on a search after N million positions (default: 2000)"};
inline constexpr Option kMemoryLimit{"--memory-limit", "MB",
                                     "Memory for all threads together (default: 2048)"};

/// The moves made so far, which may be none.
constexpr Option after_option(std::string_view value, std::string_view help) {
  return {.name = "--after", .value = value, .help = help, .may_be_empty = true};
}

/// Whether a word that stands for a game is the path of a file.
bool is_rules_file(std::string_view word);

int jobs(const Arguments& arguments);

/// --jobs, --effort and --memory-limit.
parallel::Resources resources(const Arguments& arguments);

/// How a game numbers its deals, and names them to people.
struct Numbers {
  text::Numbering numbering = text::Numbering::pysol;
  /// What else a number needs to give the same deal again, as in " with --max-cost 60".
  std::string options = {};

  std::string title(DealNumber number) const {
    return "Deal number " + number.to_string() + options;
  }
};

/// --number and --count. With no --number it chooses one, and reports which.
parallel::NumberRange number_range(const Arguments& arguments, const Numbers& numbers = {});

/// The same, without a report.
parallel::NumberRange given_or_any_range(const Arguments& arguments, text::Numbering numbering);

/// The seed that was given. With none it chooses one, and reports which.
std::uint64_t seed_or_any(const Arguments& arguments, const Option& seed);

}  // namespace cardsmith::command
