// Waiting for a descriptor. An `event` is POLLIN or POLLOUT.
#pragma once

#include <poll.h>

#include <cerrno>

namespace cardsmith::files {

inline constexpr int kForever = -1;

inline bool is_ready(int descriptor, short event, int milliseconds) {
  pollfd watched{descriptor, event, 0};
  return poll(&watched, 1, milliseconds) > 0;
}

/// Whether a failed call is worth repeating. Waits first if the descriptor does not block.
inline bool try_again(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  is_ready(descriptor, event, kForever);
  return true;
}

}  // namespace cardsmith::files
