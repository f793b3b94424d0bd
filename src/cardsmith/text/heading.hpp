// Tells a heading from a line of data with a typo in it.
#pragma once

#include <span>
#include <string>

#include "cardsmith/text/tokenizer.hpp"

namespace cardsmith::text {

/// A deal, and the last heading above it, if any.
template <class Deal>
struct Labelled {
  Deal deal;
  std::string label;
};

/// Whether a line is prose and so cannot be data. In doubt it is data, where a mistake is reported.
bool is_heading(std::span<const Word> line);

/// Whether a heading has words, and so is more than a rule such as "-----".
bool has_prose(std::span<const Word> heading);

/// For an error on a deal's first line: the way out if that line may have been meant as a
/// heading, and otherwise nothing.
std::string_view heading_hint(std::span<const Word> line);

}  // namespace cardsmith::text
