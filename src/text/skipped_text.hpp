// The safety net under every reader: text that is long enough to hold a deal is not skipped in
// silence, whatever its language.
#pragma once

#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::text {

class SkippedText {
 public:
  /// A card or a cost takes at least two ASCII characters, or one other. A repeated mark, as
  /// in a dividing line, adds nothing.
  void add(char32_t character, Place place) {
    if (length_ == 0) first_ = place;
    if (character != previous_ || is_digit(character)) length_ += character < 0x80 ? 1 : 2;
    previous_ = character;
    last_ = place;
  }

  bool may_hold_a_deal() const { return length_ >= 104; }
  Place first() const { return first_; }
  Place last() const { return last_; }

 private:
  std::uint64_t length_ = 0;
  char32_t previous_ = 0;
  Place first_;
  Place last_;
};

}  // namespace cardsmith::text
