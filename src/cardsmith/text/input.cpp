#include "cardsmith/text/input.hpp"

#include <cstring>
#include <utility>

#include "cardsmith/text/unicode.hpp"

namespace cardsmith::text {

Source source_of(std::string_view text, std::string name) {
  return {std::move(name), [text](char* into, std::size_t size) mutable {
            const std::size_t count = text.copy(into, size);
            text.remove_prefix(count);
            return count;
          }};
}

Input::Input(Source source) : source_(std::move(source)), window_(new char[kLittle + kWindow]) {}

bool Input::fill() {
  if (ended_) return false;
  // The unread tail goes just before the window proper, so that every read is alike in alignment.
  const std::size_t tail = end_ - begin_;
  std::memmove(window_.get() + kLittle - tail, window_.get() + begin_, tail);
  begin_ = kLittle - tail;
  end_ = kLittle;
  if (encoding_ == Encoding::utf8) {
    end_ += source_.read(window_.get() + end_, kWindow);
    ended_ = end_ == kLittle;
  } else {
    do ended_ = !read_undecoded();
    while (!decode() && !ended_);
  }
  return end_ > kLittle;
}

bool Input::read_undecoded() {
  const std::size_t kept = undecoded_.size();
  undecoded_.resize(kWindow / 8);
  undecoded_.resize(kept + source_.read(&undecoded_[kept], undecoded_.size() - kept));
  return undecoded_.size() > kept;
}

bool Input::decode() {
  if (encoding_ == Encoding::unknown) {
    if (undecoded_.size() < 2 && !ended_) return false;
    const bool two_bytes = undecoded_.size() >= 2;
    if (undecoded_.starts_with("\xFF\xFE") || (two_bytes && undecoded_[1] == 0)) {
      encoding_ = Encoding::utf16_little;
    } else if (undecoded_.starts_with("\xFE\xFF") || (two_bytes && undecoded_[0] == 0)) {
      encoding_ = Encoding::utf16_big;
    } else {
      encoding_ = Encoding::utf8;
    }
  }
  std::string text;
  if (encoding_ == Encoding::utf8) {
    text.swap(undecoded_);
  } else {
    undecoded_.erase(0, append_utf16(text, undecoded_, encoding_ == Encoding::utf16_big));
    // Half a character is left. Tools that know no UTF-16 append a lone newline or Ctrl-Z.
    if (ended_ && undecoded_.size() == 1) text += undecoded_;
    if (ended_ && undecoded_.size() > 1) append_utf8(text, kReplacement);
  }
  end_ += text.copy(window_.get() + end_, text.size());
  return !text.empty();
}

}  // namespace cardsmith::text
