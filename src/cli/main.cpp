#include <csignal>
#include <exception>
#include <new>
#include <string>

#ifdef __GLIBC__
#include <malloc.h>
#include <pthread.h>
#endif

#include "cli/parser.hpp"
#include "command/command.hpp"
#include "command/terminal.hpp"
#include "text/error.hpp"

namespace {

/// By default glibc reserves 72 MB of address space a thread, which breaks a run under `ulimit -v`.
void keep_threads_small() {
#ifdef __GLIBC__
  mallopt(M_ARENA_MAX, 1);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 1 << 20);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
#endif
}

/// By default glibc gives each search's tables back to the system, and the next must fault them in.
void keep_small_tables() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 8 << 20);
  mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

}  // namespace

int main(int argc, char** argv) {
  namespace command = cardsmith::command;
  // With these ignored, a closed pipe and a file size limit are errors from write().
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  keep_threads_small();
  keep_small_tables();
  try {
    return cardsmith::cli::run_command_line({argv, argv + argc});
  } catch (const command::OutputClosed&) {
    return command::kSuccess;
  } catch (const cardsmith::text::InputError& error) {
    command::report(error.what());
  } catch (const std::bad_alloc&) {
    command::report("cardsmith: out of memory");
  } catch (const std::exception& error) {
    command::report(std::string("cardsmith: ") + error.what());
  }
  return command::kFailure;
}
