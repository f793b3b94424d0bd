// Breaks text into lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cardsmith::draw {

/// Lines no wider than `width`, as `measure` counts each character. They break at spaces, and
/// inside a word only if it fills a line. The text must be UTF-8.
std::vector<std::string> wrap(std::string_view words, double width, double (*measure)(char32_t));

}  // namespace cardsmith::draw
