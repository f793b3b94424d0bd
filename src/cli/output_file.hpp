// Writing a file that the user named, without losing what was there.
#pragma once

#include <string>
#include <string_view>

namespace cardsmith::cli {

/// Whether writing to `output` would replace `input`, under any name. "-" is standard input.
bool would_replace(const std::string& output, const std::string& input);

/// Writes all of `contents`, or throws std::system_error, naming the file, and leaves any old file
/// as it was. A symbolic link is followed; a device or a pipe is written in place.
void save(const std::string& path, std::string_view contents);

}  // namespace cardsmith::cli
