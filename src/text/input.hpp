// A stream of bytes seen as UTF-8 text, through a window of fixed size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "text/error.hpp"

namespace cardsmith::text {

/// After a doubt, nothing that is said about the deal can be called right.
enum class Warning : std::uint8_t { note, doubt };

struct Source {
  /// How errors name it.
  std::string name;
  /// Reads at least one byte and at most `size`, waiting if it must. Returns 0 at the end.
  std::function<std::size_t(char* into, std::size_t size)> read;
  /// Whether `read` would wait. Unset if it never does.
  std::function<bool()> would_wait = nullptr;

  /// Only a regular file has these two. Offsets count from where reading began. `read_at` is safe
  /// on any thread, leaves `read` where it was, and gives less than `size` at the end or an error.
  std::function<std::size_t(std::uint64_t offset, char* into, std::size_t size)> read_at = nullptr;
  std::function<void(std::uint64_t offset)> seek = nullptr;

  /// Hears each warning, with its place.
  std::function<void(const std::string&)> warn = [](const std::string&) {};

  // For text that is part of a longer one, and must be understood to the last line.
  std::uint64_t first_line = 1;
  /// If set, it hears each warning in place of `warn`.
  std::function<void(Place, std::string_view cause, Warning)> on_warning = nullptr;
  /// Hears of each line that is passed over as a heading.
  std::function<void(Place)> on_heading = nullptr;
};

/// A source of text in memory, which must outlive it.
Source source_of(std::string_view text, std::string name = "<text>");

class Input {
 public:
  explicit Input(Source source);

  const Source& source() const { return source_; }

  /// What has been read and not yet consumed. UTF-16 arrives here as UTF-8.
  std::string_view pending() const { return {window_.get() + begin_, end_ - begin_}; }
  /// This may go beyond what is pending only if there is an `offset`.
  void consume(std::size_t bytes);

  /// Where `pending` starts in the source, if that is UTF-8 and can be read at any offset.
  std::optional<std::uint64_t> offset() const;

  /// Reads more, waiting if it must. Returns false at the end. Only a little may be pending.
  bool fill();

  /// Reads more if little is pending and that needs no wait, so that a reader of whole deals
  /// rarely finds one cut in two.
  void top_up() {
    if (end_ - begin_ < kLittle && !(source_.would_wait && source_.would_wait())) fill();
  }

  /// Whether the next line can be read to its end with no wait.
  bool line_has_arrived();
  /// Makes a pipe or a terminal end with what it has already sent.
  void stop_waiting();

 private:
  enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };

  static constexpr std::size_t kLittle = 1024;
  static constexpr std::size_t kWindow = std::size_t{128} << 10;  // stays in the level 2 cache

  std::size_t read(char* into, std::size_t size);
  bool read_undecoded();
  bool decode();

  Source source_;
  std::unique_ptr<char[]> window_;  // NOLINT(*-avoid-c-arrays): a vector would clear it
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t source_offset_ = 0;
  bool ended_ = false;
  Encoding encoding_ = Encoding::unknown;
  std::string undecoded_;
};

}  // namespace cardsmith::text
