// Checks one example.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "check/manuscript.hpp"
#include "check/referee.hpp"

namespace cardsmith::check {

struct Finding {
  Status status;
  std::uint64_t line;
  std::string cause;
};

/// By line. A right example has none but warnings. Its own options win over the `defaults`.
std::vector<Finding> findings_in(const Block& block, const Checkers& checkers,
                                 const command::Arguments::Values& defaults);

}  // namespace cardsmith::check
