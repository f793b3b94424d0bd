// Finds the examples in a manuscript: the fenced blocks that start "```cardsmith".
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "text/input.hpp"

namespace cardsmith::check {

struct Line {
  std::uint64_t number;
  std::string text;
};

struct Block {
  /// The line of the opening fence, with what follows the fence.
  Line opening;
  std::vector<Line> lines = {};
  /// Why it cannot be read, if it cannot.
  std::string fault = {};
};

struct Visitor {
  std::function<void(const Block&)> example;
  /// For each line that is not in one.
  std::function<void(const Line&)> other_line = [](const Line&) {};
  /// For an example inside a block that names no language, whose fences may be only dividers.
  std::function<void(std::uint64_t line, std::uint64_t outer_line)> hidden_example =
      [](std::uint64_t, std::uint64_t) {};
};

/// Holds one block at a time. Throws text::InputError if the source is not text.
void read_manuscript(text::Source source, const Visitor& visit);

}  // namespace cardsmith::check
