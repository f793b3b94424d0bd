// The parts of an example. docs/check.md gives the form.
#pragma once

#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "check/manuscript.hpp"
#include "check/referee.hpp"

namespace cardsmith::check {

class Unreadable : public std::runtime_error {
 public:
  Unreadable(std::uint64_t at, const std::string& cause) : std::runtime_error(cause), line_(at) {}

  std::uint64_t line() const { return line_; }

 private:
  std::uint64_t line_;
};

/// Each field's text is what follows its name, less any comment.
struct Example {
  Checker checker = {};
  command::Arguments::Values options = {};
  std::optional<Line> number = {};
  /// The lines that belong to no field.
  std::vector<Line> deal = {};
  std::vector<Line> moves = {};
  std::optional<Line> result = {};
  std::optional<Line> best = {};
  std::optional<Line> ends = {};
  std::optional<Line> only = {};
};

/// Throws Unreadable.
Example read_example(const Block& block, const Checkers& checkers);

/// Throws Unreadable if one of these lines, which the deal's reader passed over, may be more than a
/// title.
void require_titles(const Example& example, const std::set<std::uint64_t>& headings);

/// Whether it reads as a claim does, in any game.
bool is_claim(const std::string& line);

/// The same for any way of typing an outcome: "44,KD" and "44 k♦".
std::string normal_outcome(std::string_view typed);

}  // namespace cardsmith::check
