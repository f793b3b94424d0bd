// Problem packages, in the legacy version of the Kattis format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace cardsmith::judge {

/// Each file's text, by its path in the package.
using Package = std::map<std::string, std::string>;

/// The seed of the tests that anyone can run.
inline constexpr std::uint64_t kPublicSeed = 1;

struct Test {
  std::string name;
  std::string input;
  std::string answer;
  std::string group = {};  ///< Its folder among the secret tests, if they have folders.
};

/// A game's contest files, with the tests that this seed gave. The first test is the sample.
Package package_of(const std::string& game, const std::vector<Test>& tests, std::uint64_t seed);

/// Writes all of it or nothing. Throws if the folder is not empty or the format forbids its name.
void write_package(const Package& package, const std::filesystem::path& folder);

}  // namespace cardsmith::judge
