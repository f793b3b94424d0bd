#include "text/input.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "text/encoding.hpp"

namespace cardsmith::text {

Source source_of(std::string_view text, std::string name) {
  const auto at = std::make_shared<std::uint64_t>(0);
  const auto read_at = [text](std::uint64_t offset, char* into, std::size_t size) {
    return offset < text.size() ? text.copy(into, size, static_cast<std::size_t>(offset)) : 0;
  };
  const auto read = [read_at, at](char* into, std::size_t size) {
    const std::size_t count = read_at(*at, into, size);
    *at += count;
    return count;
  };
  return {std::move(name), read, nullptr, read_at, [at](std::uint64_t offset) { *at = offset; }};
}

Input::Input(Source source) : source_(std::move(source)), window_(new char[kLittle + kWindow]) {}

void Input::consume(std::size_t bytes) {
  const std::size_t held = end_ - begin_;
  if (bytes > held) source_.seek(source_offset_ += bytes - held);
  begin_ += std::min(bytes, held);
}

std::optional<std::uint64_t> Input::offset() const {
  if (!source_.read_at || encoding_ != Encoding::utf8) return std::nullopt;
  return source_offset_ - pending().size();
}

bool Input::fill() {
  if (ended_) return false;
  // The unread tail goes just before the window proper, so that every read is alike in alignment.
  const std::size_t tail = end_ - begin_;
  std::memmove(window_.get() + kLittle - tail, window_.get() + begin_, tail);
  begin_ = kLittle - tail;
  end_ = kLittle;
  if (encoding_ == Encoding::utf8) {
    end_ += read(window_.get() + end_, kWindow);
    ended_ = end_ == kLittle;
  } else {
    do ended_ = !read_undecoded();
    while (!decode() && !ended_);
  }
  return end_ > kLittle;
}

bool Input::line_has_arrived() {
  top_up();
  return !source_.would_wait || ended_ || pending().find_first_of("\r\n") != std::string_view::npos;
}

void Input::stop_waiting() {
  top_up();
  if (source_.would_wait) ended_ = true;
}

std::size_t Input::read(char* into, std::size_t size) {
  const std::size_t count = source_.read(into, size);
  source_offset_ += count;
  return count;
}

bool Input::read_undecoded() {
  const std::size_t kept = undecoded_.size();
  undecoded_.resize(kWindow / 8);
  undecoded_.resize(kept + read(&undecoded_[kept], undecoded_.size() - kept));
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
