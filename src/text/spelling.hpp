// What a misspelt word was meant to be.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cardsmith::text {

/// As in `; did you mean "cells"?`. It is empty if none of the words is near.
std::string likely_meant(std::string_view typed, const std::vector<std::string_view>& words);

}  // namespace cardsmith::text
