// Files named on the command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cardsmith/text/input.hpp"

namespace cardsmith::cli {

class InputFile {
 public:
  /// "-" is standard input. Throws std::system_error, naming the file, as reading it may too.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// The file must outlive its source.
  text::Source source() const;

  /// Set for a regular file, and so not for a pipe or a terminal.
  std::optional<std::uint64_t> size() const { return size_; }
  bool is_terminal() const;

 private:
  std::string name_;
  int descriptor_;
  std::optional<std::uint64_t> size_;
};

/// Returns false, with errno set, if not all could be written.
bool write_all(int descriptor, std::string_view bytes);

}  // namespace cardsmith::cli
