#include "text/encoding.hpp"

#include <iconv.h>

#include <bit>
#include <cerrno>
#include <cstdint>
#include <system_error>

namespace cardsmith::text {
namespace {

constexpr const char* kUtf32 = std::endian::native == std::endian::big ? "UTF-32BE" : "UTF-32LE";
constexpr std::size_t kWidestCharacter = 4;

/// One direction of conversion. It may not be shared between threads.
class Converter {
 public:
  struct Done {
    std::size_t read;
    std::size_t written;
    int stopped_by;  ///< 0, E2BIG for no room, EILSEQ for bad bytes or EINVAL for too few.
  };

  Converter(const char* from, const char* to) : handle_(iconv_open(to, from)) {
    if (reinterpret_cast<std::intptr_t>(handle_) != -1) return;
    throw std::system_error(errno, std::generic_category(), std::string("cannot convert ") + from);
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { iconv_close(handle_); }

  Done operator()(std::string_view bytes, void* into, std::size_t room) const {
    char* in = const_cast<char*>(bytes.data());  // iconv does not write to it
    char* out = static_cast<char*>(into);
    std::size_t unread = bytes.size();
    std::size_t spare = room;
    const bool stopped = iconv(handle_, &in, &unread, &out, &spare) == SIZE_MAX;
    return {bytes.size() - unread, room - spare, stopped ? errno : 0};
  }

 private:
  iconv_t handle_;
};

}  // namespace

Decoded first_character(std::string_view text) {
  if (const auto byte = static_cast<unsigned char>(text[0]); byte < 0x80) return {byte, 1};
  thread_local const Converter from_utf8("UTF-8", kUtf32);
  char32_t character = kReplacement;
  const auto done = from_utf8(text.substr(0, kWidestCharacter), &character, sizeof character);
  if (done.written > 0) return {character, done.read};
  thread_local const Converter from_windows("WINDOWS-1252", kUtf32);
  from_windows(text.substr(0, 1), &character, sizeof character);
  return {character, 1, done.stopped_by == EINVAL && text.size() < kWidestCharacter};
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    const Decoded next = first_character(text);
    characters += next.character;
    text.remove_prefix(next.bytes);
  }
  return characters;
}

std::string utf8_of(std::u32string_view characters) {
  thread_local const Converter to_utf8(kUtf32, "UTF-8");
  std::string text(characters.size() * kWidestCharacter, '\0');
  const std::string_view bytes(reinterpret_cast<const char*>(characters.data()), text.size());
  text.resize(to_utf8(bytes, text.data(), text.size()).written);
  return text;
}

std::size_t append_utf16(std::string& text, std::string_view utf16, bool big_endian) {
  thread_local const Converter from_big("UTF-16BE", "UTF-8");
  thread_local const Converter from_little("UTF-16LE", "UTF-8");
  std::string room(2 * utf16.size(), '\0');
  for (std::size_t read = 0;; read += sizeof(char16_t)) {
    const auto done =
        (big_endian ? from_big : from_little)(utf16.substr(read), room.data(), room.size());
    text.append(room, 0, done.written);
    read += done.read;
    if (done.stopped_by != EILSEQ) return read;
    append_utf8(text, kReplacement);
  }
}

}  // namespace cardsmith::text
