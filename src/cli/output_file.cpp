#include "cli/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "cli/files.hpp"

namespace cardsmith::cli {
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

int try_to_save(const std::string& path, std::string_view contents) {
  struct stat old {};
  if (stat(path.c_str(), &old) != 0) {
    // Nothing can be lost, so only a half-written file needs clearing away.
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    const int failure = write_and_close(descriptor, contents);
    std::error_code ignored;
    if (descriptor >= 0 && failure != 0) fs::remove(fs::canonical(path, ignored), ignored);
    return failure;
  }
  if (!S_ISREG(old.st_mode)) {
    return write_and_close(open(path.c_str(), O_WRONLY | O_CLOEXEC), contents);
  }
  if (access(path.c_str(), W_OK) != 0) return errno;
  return replace(fs::canonical(path), old.st_mode & 0777, contents);
}

}  // namespace

bool would_replace(const std::string& output, const std::string& input) {
  struct stat from {};
  struct stat to {};
  return (input == "-" ? fstat(STDIN_FILENO, &from) : stat(input.c_str(), &from)) == 0 &&
         stat(output.c_str(), &to) == 0 && S_ISREG(to.st_mode) && from.st_dev == to.st_dev &&
         from.st_ino == to.st_ino;
}

void save(const std::string& path, std::string_view contents) {
  if (const int failure = try_to_save(path, contents); failure != 0) {
    throw std::system_error(failure, std::generic_category(), "cannot write " + path);
  }
}

}  // namespace cardsmith::cli
