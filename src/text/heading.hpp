// Tells a heading from a line of data with a typo in it.
#pragma once

#include <span>
#include <string>

#include "text/tokenizer.hpp"

namespace cardsmith::text {

/// A deal, and the last heading above it, if any.
template <class Deal>
struct Labelled {
  Deal deal;
  std::string label;
};

/// Whether a line is prose and so cannot be data. In doubt it is data, where a mistake is reported.
bool is_heading(std::span<const Word> line);

/// The headings above one deal.
class Headings {
 public:
  /// Passes over the current line, which is one. Throws InputError once they hold half a deal's
  /// worth of what may be cards or costs, for then they may be a deal in a spelling that is not
  /// read.
  void take(Tokenizer& tokens);

  /// The last that is more than a rule such as "-----".
  const std::string& label() const { return label_; }

 private:
  std::string label_;
  int values_ = 0;
  Place first_with_values_;
};

/// For an error on a deal's first line: the way out if that line may have been meant as a
/// heading, and otherwise nothing.
std::string_view heading_hint(std::span<const Word> line);

}  // namespace cardsmith::text
