#include "files/input.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "files/waiting.hpp"

namespace cardsmith::files {
namespace {

[[noreturn]] void cannot_read(const std::string& name) {
  throw std::system_error(errno, std::generic_category(), "cannot read " + name);
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      descriptor_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) cannot_read(name_);
  struct stat status {};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) size_ = status.st_size;
#ifdef F_SETPIPE_SZ
  // A larger pipe means fewer switches between us and its writer. Failure only costs speed.
  if (S_ISFIFO(status.st_mode)) fcntl(descriptor_, F_SETPIPE_SZ, 1 << 20);
#endif
}

InputFile::~InputFile() { close(descriptor_); }

bool InputFile::is_terminal() const { return isatty(descriptor_) == 1; }

text::Source InputFile::source(void (*warn)(std::string_view)) const {
  text::Source source{name_, [this](char* into, std::size_t size) {
                        while (true) {
                          const ssize_t count = read(descriptor_, into, size);
                          if (count >= 0) return static_cast<std::size_t>(count);
                          if (!try_again(descriptor_, POLLIN)) cannot_read(name_);
                        }
                      }};
  source.warn = warn;
  const off_t origin = size_ ? lseek(descriptor_, 0, SEEK_CUR) : -1;
  if (origin < 0) {
    source.would_wait = [this] { return !is_ready(descriptor_, POLLIN, 0); };
    return source;
  }
  source.read_at = [this, origin](std::uint64_t offset, char* into, std::size_t size) {
    return std::max<ssize_t>(0,
                             pread(descriptor_, into, size, origin + static_cast<off_t>(offset)));
  };
  source.seek = [this, origin](std::uint64_t offset) {
    if (lseek(descriptor_, origin + static_cast<off_t>(offset), SEEK_SET) < 0) cannot_read(name_);
  };
  return source;
}

std::string read_file(const std::string& path) {
  const InputFile file(path);
  const text::Source source = file.source(nullptr);
  std::string whole;
  std::array<char, 4096> block{};
  while (const std::size_t count = source.read(block.data(), block.size())) {
    whole.append(block.data(), count);
  }
  return whole;
}

}  // namespace cardsmith::files
