// The problem as a package for a contest system.
#pragma once

#include <cstdint>

#include "judge/package.hpp"

namespace cardsmith::helani {

/// The tests are the judge's suite for this seed, in groups by the length of the best path. Unless
/// the seed is the public one, the suite's fixed deals are replaced by new ones.
judge::Package package(std::uint64_t seed);

}  // namespace cardsmith::helani
