// What every problem's `package` does.
#pragma once

#include <cstdint>

#include "command/command.hpp"
#include "judge/package.hpp"

namespace cardsmith::judge {

inline constexpr command::Option kFolder{"DIR", "",
                                         "A new or empty folder, named with a-z and 0-9 only"};
inline constexpr command::Option kTestSeed{
    "--seed", "S", "Make secret tests (default: 1, the public tests of judge)"};

int write_package(const command::Arguments& arguments, Package (*make)(std::uint64_t seed));

}  // namespace cardsmith::judge
