// Starts programs from a small process of its own, and leaves nothing of them behind.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "judge/channel.hpp"

namespace cardsmith::judge {

struct Exit {
  int status = 0;          ///< The first process's, as `wait` gives it.
  double cpu_seconds = 0;  ///< Of all the processes together.
  double peak_mb = 0;      ///< Of the largest.
};

/// The stack that a program really gets, under this process's own limits.
std::size_t stack_bytes_allowed(std::size_t wanted_mb);

/// A child's peak memory starts from its parent's, so make the launcher while this process is
/// still small, and before any thread. Only one may exist at a time.
///
/// The launcher adopts whatever a program orphans. When its channel closes, it kills everything
/// below it and removes the folder, so that happens however this process ends. The destructor waits
/// for it, and so does a signal that would end this process.
class Launcher {
 public:
  Launcher();
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  ~Launcher();

  /// For temporary files. It is also each program's TMPDIR.
  const std::filesystem::path& folder() const { return folder_; }
  /// An empty one inside it.
  std::filesystem::path new_folder() const;
  /// The ancestor of all that is started.
  pid_t id() const { return id_; }

  /// Starts a program, found on PATH, with `streams` as its descriptors 0, 1 and so on. Throws
  /// std::system_error if it cannot be run. Otherwise `finish` must be the next call.
  void start(const std::vector<std::string>& words, const std::vector<Descriptor>& streams,
             std::size_t stack_mb) const;

  /// Becomes readable once the first process has ended and the rest have been killed.
  int ended() const { return channel_.number(); }

  /// Kills whatever still runs.
  Exit finish() const;

 private:
  std::filesystem::path folder_;
  Channel channel_;
  pid_t id_ = 0;
};

}  // namespace cardsmith::judge
