// Writing files without losing what was there. No call leaves half a file. One that fails throws
// std::system_error, naming the file.
#pragma once

#include <string>
#include <string_view>

namespace cardsmith::files {

/// Never replaces a file.
void create(const std::string& path, std::string_view contents);

/// Replaces any old file, but only once all of the new one is written. A symbolic link is followed;
/// a device or a pipe is written in place.
void save(const std::string& path, std::string_view contents);

/// Throws as `save` would, if it is already clear that it would fail.
void require_writable(const std::string& path);

/// Saves in this folder as STEM.txt, or STEM-2.txt and so on: the first that is free or already
/// holds these contents. Returns that name.
std::string save_beside_others(std::string_view stem, std::string_view contents);

/// Whether saving to `output` would replace `input`, under any name. "-" is standard input.
bool would_replace(const std::string& output, const std::string& input);

/// Does not throw: returns false, with errno set, if not all could be written.
bool write_all(int descriptor, std::string_view bytes);

/// Removes as much as it can, even folders that are closed to their owner, and never throws.
void remove_folder(const std::string& folder);

}  // namespace cardsmith::files
