// The two halves of the AVX2 kernel; see Kernel.
#pragma once

#include "games/clock/bulk/kernel.hpp"

namespace cardsmith::clock::avx2 {

CleanRun read(std::string_view text, std::span<Cards> into);
void play(std::span<const Cards> decks, std::span<Ending> endings);

}  // namespace cardsmith::clock::avx2
