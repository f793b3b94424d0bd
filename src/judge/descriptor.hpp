// An open file descriptor with one owner.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

namespace cardsmith::judge {

class Descriptor {
 public:
  /// A solution's streams take the numbers below this, so no Descriptor is ever in their way.
  static constexpr int kLowest = 4;

  Descriptor() = default;
  /// Takes over an open descriptor. It is closed on exec.
  explicit Descriptor(int opened) : number_(fcntl(opened, F_DUPFD_CLOEXEC, kLowest)) {
    const int error = errno;
    close(opened);
    if (number_ < 0) throw std::system_error(error, std::generic_category(), "cannot open a pipe");
  }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (is_open()) close(number_);
  }

  /// Negative when closed, which `poll` skips.
  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  static Pipe open() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
  }
};

}  // namespace cardsmith::judge
