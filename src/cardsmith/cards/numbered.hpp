// Deal numbers, and the shuffles that they name.
#pragma once

#include <cstdint>

#include "cardsmith/cards/pack.hpp"

namespace cardsmith {

/// The pack as PySolFC shuffles it for this number, on every platform and in every release.
/// Takes a few microseconds. Throws std::invalid_argument for 0.
Pack numbered_pack(std::uint64_t number);

}  // namespace cardsmith
