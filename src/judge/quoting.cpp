#include "judge/quoting.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "text/characters.hpp"
#include "text/encoding.hpp"

namespace cardsmith::judge {
namespace {

bool is_plain(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 ||
         std::string_view("+,-./:@_").find(byte) != std::string_view::npos;
}

std::string shell_word(const std::string& word) {
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return word;
  const std::u32string characters = text::characters_of(word);
  const bool has_codes = std::any_of(characters.begin(), characters.end(), text::is_control);
  std::string quoted = "'";
  for (const unsigned char byte : word) {
    // A shell would drop a line feed made in this way, and a terminal shows it safely.
    if (has_codes && byte != '\n' && (byte < ' ' || byte > '~')) {
      quoted += fmt::format(R"sh('"$(printf '\{:03o}')"')sh", byte);
    } else {
      quoted += byte == '\'' ? R"('\'')" : std::string(1, static_cast<char>(byte));
    }
  }
  return quoted + '\'';
}

}  // namespace

std::string escaped(std::string_view bytes) {
  std::string line;
  for (const char32_t character : text::characters_of(bytes)) {
    if (text::is_control(character) && character != '\t') {
      line += fmt::format("\\x{:02X}", static_cast<unsigned>(character));
    } else {
      text::append_utf8(line, character);
    }
  }
  return line;
}

std::string indented(std::string_view lines) {
  std::string block;
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    block += fmt::format("    {}\n", escaped(line));
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  }
  return block;
}

std::string shell_command(const std::vector<std::string>& words) {
  std::vector<std::string> quoted(words.size());
  std::transform(words.begin(), words.end(), quoted.begin(), shell_word);
  return fmt::format("{}", fmt::join(quoted, " "));
}

}  // namespace cardsmith::judge
