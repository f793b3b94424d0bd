// Problem packages, in the legacy version of the Kattis format.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "judge/verdict.hpp"

namespace cardsmith::judge {

/// Each file's text, by its path in the package.
using Package = std::map<std::string, std::string>;

struct Test {
  std::string name;
  std::string input;
  std::string answer;
};

/// A game's contest files, with these tests. The first test is the sample.
Package package_of(const std::string& game, const std::vector<Test>& tests);

/// The same from a suite. `input_text` and `answer_text` are the game's own.
template <class Input>
Package package_of(const std::string& game, const std::vector<Case<Input>>& suite) {
  std::vector<Test> tests;
  tests.reserve(suite.size());
  for (const auto& [name, input] : suite)
    tests.push_back({name, input_text(input), answer_text(input)});
  return package_of(game, tests);
}

/// Writes all of it or nothing. Throws if the folder is not empty or the format forbids its name.
void write_package(const Package& package, const std::filesystem::path& folder);

}  // namespace cardsmith::judge
