// Whole files. A call that fails throws std::system_error, naming the file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace cardsmith::judge {

std::string read_file(const std::filesystem::path& file);

/// Never replaces a file, and never leaves half of one.
void create_file(const std::filesystem::path& file, std::string_view text);

/// Saves in this folder as STEM.txt, or STEM-2.txt and so on: the first that is free or already
/// holds this text. Returns that name.
std::string save_beside_others(std::string_view stem, std::string_view text);

/// Removes as much as it can, folders closed to their owner included, and never throws.
void remove_folder(const std::filesystem::path& folder);

}  // namespace cardsmith::judge
