// The deal of an example, in any game.
#pragma once

#include <stdexcept>

#include "check/referee.hpp"
#include "text/numbering.hpp"

namespace cardsmith::check {

/// The reader is made with the `settings` after its source. Throws text::InputError, or
/// std::invalid_argument if the fault has no place.
template <class Reader>
auto deal_of(const Dealing& dealing, text::Numbering numbering, const auto& numbered,
             const auto&... settings) {
  if (dealing.number) return numbered(text::deal_number(*dealing.number, numbering));
  Reader reader(dealing.text, settings...);
  const auto read = reader.next();
  if (!read)
    throw std::invalid_argument("there is no deal: give Number:, or write it above Moves:");
  if (reader.next()) throw std::invalid_argument("an example has one deal, but this has more");
  return read->deal;
}

}  // namespace cardsmith::check
