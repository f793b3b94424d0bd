// What the bulk solvers share: where answers go, and when they must have gone.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <system_error>
#include <utility>

#include "text/error.hpp"
#include "text/input.hpp"

namespace cardsmith::parallel {

/// Receives the output in order. A call may come on any thread, but never beside another.
using Sink = std::function<void(std::string_view)>;

/// Told how many deals are done, in the same way.
using OnProgress = std::function<void(std::uint64_t)>;

/// A task takes no more deals once their labels come to this much.
inline constexpr std::size_t kMostLabelBytes = std::size_t{16} << 10;

/// Calls `read_all(source)`, and `flush` whenever the deals read so far must be answered: before
/// the source waits for more, before a warning or bad input is reported, and at the end.
template <class ReadAll, class Flush>
void read_and_flush(text::Source source, ReadAll read_all, Flush flush) {
  source.read = [read = std::move(source.read), would_wait = source.would_wait, &flush](
                    char* into, std::size_t size) {
    if (would_wait && would_wait()) flush();
    try {
      return read(into, size);
    } catch (const std::system_error&) {
      flush();
      throw;
    }
  };
  source.warn = [warn = std::move(source.warn), &flush](const std::string& warning) {
    flush();
    warn(warning);
  };
  try {
    read_all(std::move(source));
  } catch (const text::InputError&) {
    flush();
    throw;
  }
  flush();
}

}  // namespace cardsmith::parallel
