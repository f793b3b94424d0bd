// What every fuzz target shares. Each defines `fuzz`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace cardsmith {

void fuzz(std::string_view input);

inline void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "It is not so that %s.\n", claim);
  std::abort();
}

}  // namespace cardsmith

// NOLINTNEXTLINE(misc-definitions-in-headers): each program includes this once
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  cardsmith::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
