// Reads a stretch of clean decks from a regular file on all threads at once.
#pragma once

#include "games/clock/bulk/solve.hpp"
#include "games/clock/reader.hpp"

namespace cardsmith::clock {

using ReadAt = decltype(text::Source::read_at);

/// Answers decks, and moves the reader past them, for as long as they are clean. The reader must
/// have an offset, and be between decks at the start of a line.
void solve_clean_stretch(Reader& reader, const ReadAt& read_at, const BulkOptions& options,
                         const parallel::Sink& sink);

}  // namespace cardsmith::clock
