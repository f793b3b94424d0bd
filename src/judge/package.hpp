// Problem packages, in the legacy version of the Kattis format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace cardsmith::judge {

/// Each file's text, by its path in the package.
using Package = std::map<std::string, std::string>;

/// The tests are the judge's suite for this seed.
Package clock_package(std::uint64_t seed);
Package helani_package(std::uint64_t seed);

/// Writes all of it or nothing. Throws if the folder is not empty or the format forbids its name.
void write_package(const Package& package, const std::filesystem::path& folder);

}  // namespace cardsmith::judge
