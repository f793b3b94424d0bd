#include "files/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "files/input.hpp"
#include "files/waiting.hpp"

namespace cardsmith::files {
namespace {

namespace fs = std::filesystem;

/// Takes the result of `open`, and closes it. Returns 0, or why it failed.
int write_and_close(int descriptor, std::string_view contents) {
  if (descriptor < 0) return errno;
  const int failure = write_all(descriptor, contents) ? 0 : errno;
  return close(descriptor) != 0 && failure == 0 ? errno : failure;
}

/// Writes a new file beside `target`, then renames it. Returns 0, or why it failed.
int replace(const fs::path& target, mode_t permissions, std::string_view contents) {
  std::string draft = target.parent_path() / ".cardsmith-XXXXXX";
  const int descriptor = mkstemp(draft.data());
  if (descriptor < 0) return errno;
  fchmod(descriptor, permissions);  // some file systems have none to set
  int failure = write_and_close(descriptor, contents);
  if (failure == 0 && rename(draft.c_str(), target.c_str()) != 0) failure = errno;
  if (failure != 0) unlink(draft.c_str());
  return failure;
}

/// Nothing can be lost, so only a half-written file needs clearing away.
int write_new(const std::string& path, int more_flags, std::string_view contents) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | more_flags, 0666);
  const int failure = write_and_close(descriptor, contents);
  std::error_code ignored;
  if (descriptor >= 0 && failure != 0) fs::remove(fs::canonical(path, ignored), ignored);
  return failure;
}

int try_to_save(const std::string& path, std::string_view contents) {
  struct stat old {};
  if (stat(path.c_str(), &old) != 0) return write_new(path, 0, contents);
  if (!S_ISREG(old.st_mode)) {
    return write_and_close(open(path.c_str(), O_WRONLY | O_CLOEXEC), contents);
  }
  if (access(path.c_str(), W_OK) != 0) return errno;
  return replace(fs::canonical(path), old.st_mode & 0777, contents);
}

void check_written(const std::string& path, int failure) {
  if (failure != 0)
    throw std::system_error(failure, std::generic_category(), "cannot write " + path);
}

bool holds(const std::string& path, std::string_view contents) {
  std::error_code unknown;
  return fs::file_size(path, unknown) == contents.size() && access(path.c_str(), R_OK) == 0 &&
         read_file(path) == contents;
}

}  // namespace

void create(const std::string& path, std::string_view contents) {
  check_written(path, write_new(path, O_EXCL, contents));
}

void save(const std::string& path, std::string_view contents) {
  check_written(path, try_to_save(path, contents));
}

void require_writable(const std::string& path) {
  std::error_code unknown;
  if (fs::is_directory(path, unknown)) check_written(path, EISDIR);
  const fs::path place =
      fs::exists(path, unknown) ? fs::path(path) : fs::absolute(path, unknown).parent_path() / "";
  check_written(path, access(place.c_str(), W_OK) == 0 ? 0 : errno);
}

std::string save_beside_others(std::string_view stem, std::string_view contents) {
  for (int n = 1;; ++n) {
    std::string name = std::string(stem) + (n == 1 ? "" : '-' + std::to_string(n)) + ".txt";
    const int failure = holds(name, contents) ? 0 : write_new(name, O_EXCL, contents);
    if (failure == EEXIST) continue;
    check_written(name, failure);
    return name;
  }
}

bool would_replace(const std::string& output, const std::string& input) {
  struct stat from {};
  struct stat to {};
  return (input == "-" ? fstat(STDIN_FILENO, &from) : stat(input.c_str(), &from)) == 0 &&
         stat(output.c_str(), &to) == 0 && S_ISREG(to.st_mode) && from.st_dev == to.st_dev &&
         from.st_ino == to.st_ino;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && !try_again(descriptor, POLLOUT)) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

void remove_folder(const std::string& folder) {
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

}  // namespace cardsmith::files
