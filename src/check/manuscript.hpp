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

/// Holds one block at a time. Throws text::InputError if the source is not text.
void for_each_block(text::Source source, const std::function<void(const Block&)>& visit);

}  // namespace cardsmith::check
