// The processes below one process, as Linux's /proc shows them. Without /proc none are seen.
#pragma once

#include <sys/types.h>

namespace cardsmith::judge {

struct Usage {
  double cpu_seconds = 0;  ///< User and system, with that of children already waited for.
  double memory_mb = 0;    ///< Resident, with a page that they share counted once.
  bool busy = false;       ///< Whether any thread is running or waits only for a core or a disk.
};

Usage usage_below(pid_t ancestor);

/// Sends SIGKILL to each, and to its process group.
void kill_below(pid_t ancestor);

}  // namespace cardsmith::judge
