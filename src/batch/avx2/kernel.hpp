// The two halves of the AVX2 kernel; see ClockKernel.
#pragma once

#include "batch/clock_kernel.hpp"

namespace cardsmith::batch::avx2 {

CleanRun read(std::string_view text, std::span<Cards> into);
void play(std::span<const Cards> decks, std::span<Ending> endings);

}  // namespace cardsmith::batch::avx2
