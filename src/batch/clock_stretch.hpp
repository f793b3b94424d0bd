// Reads a stretch of clean decks from a regular file on all threads at once.
#pragma once

#include "batch/clock_batch.hpp"
#include "cardsmith/text/clock_reader.hpp"

namespace cardsmith::batch {

using ReadAt = decltype(text::Source::read_at);

/// Answers decks, and moves the reader past them, for as long as they are clean. The reader must
/// have an offset, and be between decks at the start of a line.
void solve_clean_stretch(text::ClockReader& reader, const ReadAt& read_at,
                         const ClockOptions& options, const Sink& sink);

}  // namespace cardsmith::batch
