// Reading files and standard input.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "text/input.hpp"

namespace cardsmith::files {

class InputFile {
 public:
  /// "-" is standard input. Throws std::system_error, naming the file, as reading it may too.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// The file must outlive its source, whose warnings go to `warn`.
  text::Source source(void (*warn)(std::string_view)) const;

  /// Set for a regular file, and so not for a pipe or a terminal.
  std::optional<std::uint64_t> size() const { return size_; }
  bool is_terminal() const;

 private:
  std::string name_;
  int descriptor_;
  std::optional<std::uint64_t> size_;
};

/// All of a file. Throws as InputFile does.
std::string read_file(const std::string& path);

}  // namespace cardsmith::files
