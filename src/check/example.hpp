// The parts of an example. docs/check.md gives the form.
#pragma once

#include <optional>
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
  const Checker* checker = nullptr;
  command::Arguments::Values options = {};
  std::optional<Line> number = {};
  /// The lines that belong to no field.
  std::vector<Line> deal = {};
  std::vector<Line> moves = {};
  std::optional<Line> result = {};
  std::optional<Line> best = {};
};

/// Throws Unreadable.
Example read_example(const Block& block, const std::vector<Checker>& checkers);

/// Throws Unreadable if a line that was passed over as a heading may have been meant as a claim.
void require_heading(const Line& line);

/// The same for any way of typing an outcome: "44,KD" and "44 k♦".
std::string normal_outcome(std::string_view typed);

}  // namespace cardsmith::check
