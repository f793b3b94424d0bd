// The problem as a package for a contest system.
#pragma once

#include <cstdint>

#include "judge/package.hpp"

namespace cardsmith::helani {

/// The tests are the judge's suite for this seed.
judge::Package package(std::uint64_t seed);

}  // namespace cardsmith::helani
