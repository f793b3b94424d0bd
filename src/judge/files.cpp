#include "judge/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace cardsmith::judge {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot(std::string_view verb, const fs::path& file, int error = errno) {
  throw std::system_error(error, std::generic_category(),
                          fmt::format("cannot {} {}", verb, file.string()));
}

bool holds(const fs::path& file, std::string_view text) {
  std::error_code unknown;
  return fs::file_size(file, unknown) == text.size() && access(file.c_str(), R_OK) == 0 &&
         read_file(file) == text;
}

}  // namespace

std::string read_file(const fs::path& file) {
  const std::unique_ptr<FILE, int (*)(FILE*)> stream(std::fopen(file.c_str(), "rb"), std::fclose);
  if (!stream) cannot("read", file);
  std::string text;
  std::array<char, 4096> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
    text.append(block.data(), count);
  }
  if (std::ferror(stream.get()) != 0) cannot("read", file);
  return text;
}

void create_file(const fs::path& file, std::string_view text) {
  FILE* const stream = std::fopen(file.c_str(), "wbx");
  if (stream == nullptr) cannot("write", file);
  const bool written = std::fwrite(text.data(), 1, text.size(), stream) == text.size();
  if (std::fclose(stream) == 0 && written) return;
  const int error = errno;
  std::remove(file.c_str());
  cannot("write", file, error);
}

std::string save_beside_others(std::string_view stem, std::string_view text) {
  for (int n = 1;; ++n) {
    std::string name = n == 1 ? fmt::format("{}.txt", stem) : fmt::format("{}-{}.txt", stem, n);
    try {
      if (!holds(name, text)) create_file(name, text);
      return name;
    } catch (const std::system_error& error) {
      if (error.code() != std::errc::file_exists) throw;
    }
  }
}

void remove_folder(const fs::path& folder) {
  std::error_code ignored;
  const auto open_up = [&](const fs::path& path) {
    if (!fs::is_directory(fs::symlink_status(path, ignored))) return;
    fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, ignored);
  };
  open_up(folder);
  std::error_code stuck;
  for (fs::recursive_directory_iterator at(folder, stuck), end; at != end; at.increment(stuck)) {
    open_up(at->path());
  }
  fs::remove_all(folder, ignored);
}

}  // namespace cardsmith::judge
