// Finds a reader's line and column in pasted text, so that the page can point at it.
#pragma once

#include <cstddef>
#include <string_view>

#include "text/error.hpp"

namespace cardsmith::wasm {

/// A word and its line. The offsets count UTF-16 units, as JavaScript does.
struct Span {
  std::size_t line_start;
  std::size_t start;
  std::size_t end;
  std::size_t line_end;
};

/// The word at that place. A text box has already made each CR LF one LF.
Span span_at(std::string_view pasted, text::Place place);

}  // namespace cardsmith::wasm
