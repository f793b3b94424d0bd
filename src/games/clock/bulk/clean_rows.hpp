// Finds the rows of clean decks, for every kernel.
//
// A clean deck is four rows of 13 cards, spelt as in the statement with one space between them.
// Spaces or line ends part the rows, and the last row ends its line. A line may end in blanks, and
// in LF or CRLF. The general reader accepts all this too, and means the same by it.
#pragma once

#include <array>

#include "games/clock/bulk/kernel.hpp"

namespace cardsmith::clock {

inline constexpr int kCardWidth = 3;
inline constexpr int kRowWidth = kRanks * kCardWidth - 1;

using Rows = std::array<const char*, kPileSize>;

class RowFinder {
 public:
  explicit RowFinder(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {}

  const char* at() const { return at_; }
  std::uint64_t lines() const { return lines_; }

  /// Moves past where one deck would be, without looking at its cards. False if it cannot.
  [[gnu::always_inline]] bool find(Rows& rows) {
    bool line_ended = true;
#pragma GCC unroll 4
    for (const char*& row : rows) {
      if (at_ != end_ && *at_ <= ' ') skip_empty_lines_and_indent();
      if (end_ - at_ <= kRowWidth) return false;
      row = at_;
      at_ += kRowWidth;
      line_ended = take_line_end();
      if (!line_ended && *at_++ != ' ') return false;
    }
    return line_ended;
  }

 private:
  /// Moves only if nothing but blanks is left on this line. There must be a byte to look at.
  [[gnu::always_inline]] bool take_line_end() {
    const char* next = at_;
    if (*next != '\n') {
      if (*next == ' ' && end_ - next > 1 && next[1] > ' ') return false;
      while (end_ - next > 1 && (*next == ' ' || *next == '\t')) ++next;
      if (end_ - next > 1 && *next == '\r') ++next;
      if (*next != '\n') return false;
    }
    at_ = next + 1;
    ++lines_;
    return true;
  }

  [[gnu::always_inline]] void skip_empty_lines_and_indent() {
    while (at_ != end_ && take_line_end()) continue;
    while (at_ != end_ && *at_ == ' ') ++at_;
  }

  const char* at_;
  const char* end_;
  std::uint64_t lines_ = 0;
};

/// `Kernel::read`, given a function that converts four rows and says if they are a valid deck.
template <bool (*convert)(const Rows&, Cards&)>
[[gnu::always_inline]] inline CleanRun read_clean_decks(std::string_view text,
                                                        std::span<Cards> into) {
  RowFinder taken(text);
  std::size_t decks = 0;
  Rows rows{};
  for (RowFinder finder = taken;
       decks < into.size() && finder.find(rows) && convert(rows, into[decks]); ++decks) {
    taken = finder;
  }
  return {decks, static_cast<std::size_t>(taken.at() - text.data()), taken.lines()};
}

}  // namespace cardsmith::clock
