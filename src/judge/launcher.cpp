#include "judge/launcher.hpp"

#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <tuple>

#include "files/output.hpp"
#include "judge/process_tree.hpp"
#include "judge/signals_held.hpp"

namespace cardsmith::judge {
namespace {

namespace fs = std::filesystem;

#ifdef __APPLE__
constexpr double kMaxRssPerMb = 1 << 20;
#else
constexpr double kMaxRssPerMb = 1 << 10;
#endif

constexpr std::array kEndingSignals{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

// ---- In the launcher

void limit_stack(std::size_t megabytes) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = stack_bytes_allowed(megabytes);
  setrlimit(RLIMIT_STACK, &stack);
}

[[noreturn]] void become(std::vector<std::string>& words, const std::vector<Descriptor>& streams,
                         const Descriptor& failure) {
  setsid();
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (std::size_t i = 0; i < streams.size(); ++i) dup2(streams[i].number(), static_cast<int>(i));

  std::vector<char*> arguments(words.size() + 1);
  std::transform(words.begin(), words.end(), arguments.begin(),
                 [](std::string& word) { return word.data(); });
  execvp(words.front().c_str(), arguments.data());
  const int error = errno;
  _exit(write(failure.number(), &error, sizeof error) < 0 ? 126 : 127);
}

/// Starts the program that the judge asks for next. Sets `error` if it does not run.
pid_t start_next(const Channel& judge, int& error) {
  std::vector<std::string> words(judge.receive<std::size_t>());
  for (std::string& word : words) word = judge.receive_text();
  std::vector<Descriptor> streams(judge.receive<std::size_t>());
  for (Descriptor& stream : streams) stream = judge.receive_descriptor();
  limit_stack(judge.receive<std::size_t>());

  Pipe failure = Pipe::open();
  const pid_t child = fork();
  if (child == 0) become(words, streams, failure.writer);
  error = child < 0 ? errno : 0;
  failure.writer = {};
  if (read(failure.reader.number(), &error, sizeof error) < 0) error = errno;
  return child;
}

/// Returns when the child has ended, or the judge has spoken or gone. It waits for no process, so
/// the time that orphans used stays in view.
void await(pid_t child, const Channel& judge) {
  sigset_t all_but_children;
  sigfillset(&all_but_children);
  sigdelset(&all_but_children, SIGCHLD);
  while (true) {
    siginfo_t ended{};
    if (waitid(P_PID, child, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0) return;
    fd_set spoken;
    FD_ZERO(&spoken);
    FD_SET(judge.number(), &spoken);
    if (pselect(judge.number() + 1, &spoken, nullptr, nullptr, nullptr, &all_but_children) > 0) {
      return;
    }
  }
}

double seconds(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

/// Kills every process below this one, and adds up what they used.
Exit sweep(pid_t first) {
  if (first > 0) kill(-first, SIGKILL);
  Exit exit;
  while (true) {
    int status = 0;
    rusage used{};
    pid_t ended = wait4(-1, &status, WNOHANG, &used);
    if (ended == 0) {
      kill_below(getpid());
      ended = wait4(-1, &status, 0, &used);
    }
    if (ended < 0) return exit;
    if (ended == first) exit.status = status;
    exit.cpu_seconds += seconds(used.ru_utime) + seconds(used.ru_stime);
    exit.peak_mb = std::max(exit.peak_mb, static_cast<double>(used.ru_maxrss) / kMaxRssPerMb);
  }
}

/// The launcher's whole life. It begins, and stays, with every signal blocked.
[[noreturn]] void serve(const Channel& judge, const fs::path& folder) {
  setsid();
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  struct sigaction wake {};
  wake.sa_handler = [](int) {};
  sigaction(SIGCHLD, &wake, nullptr);
  const rlimit no_core_files{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_files);
  setenv("TMPDIR", folder.c_str(), 1);
  setenv("PYTHONDONTWRITEBYTECODE", "1", 1);

  pid_t running = 0;
  try {
    while (true) {
      int error = 0;
      running = start_next(judge, error);
      judge.send(error);
      if (error == 0) await(running, judge);
      judge.send(sweep(std::exchange(running, 0)));
      judge.receive<char>();
    }
  } catch (const std::exception&) {
    sweep(running);
  }
  files::remove_folder(folder);
  _exit(0);
}

// ---- In the judge

volatile std::sig_atomic_t live_channel = -1;
volatile std::sig_atomic_t live_launcher = 0;

void dismiss_launcher() {
  if (live_launcher == 0) return;
  shutdown(live_channel, SHUT_RDWR);
  while (waitpid(live_launcher, nullptr, 0) < 0 && errno == EINTR) continue;
  live_launcher = 0;
}

void end_by_signal(int number) {
  dismiss_launcher();
  std::signal(number, SIG_DFL);
  raise(number);
}

fs::path make_folder(const fs::path& parent) {
  std::string name = parent / "cardsmith-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(),
                            "cannot make a temporary folder in " + parent.string());
  }
  return name;
}

}  // namespace

std::size_t stack_bytes_allowed(std::size_t wanted_mb) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  // Each thread reserves a whole stack, which a cap such as `ulimit -v` would soon refuse.
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit cap{};
    if (getrlimit(resource, &cap) == 0 && cap.rlim_cur != RLIM_INFINITY) return stack.rlim_cur;
  }
  return std::min<rlim_t>(wanted_mb << 20, stack.rlim_max);
}

Launcher::Launcher() {
  const SignalsHeld held;
  Channel theirs;
  std::tie(channel_, theirs) = Channel::open();
  const char* const chosen = std::getenv("TMPDIR");
  folder_ = make_folder(fs::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp"));
  id_ = fork();
  if (id_ < 0) {
    const int error = errno;
    fs::remove(folder_);
    throw std::system_error(error, std::generic_category(), "cannot start a process");
  }
  if (id_ == 0) {
    channel_ = {};
    serve(theirs, folder_);
  }
  live_channel = channel_.number();
  live_launcher = id_;
  for (const int number : kEndingSignals) {
    const bool was_ignored = std::signal(number, end_by_signal) == SIG_IGN;
    if (was_ignored && number == SIGHUP) std::signal(number, SIG_IGN);  // as nohup asks
  }
}

Launcher::~Launcher() {
  dismiss_launcher();
  files::remove_folder(folder_);  // still there only if the launcher was killed
}

fs::path Launcher::new_folder() const { return make_folder(folder_); }

void Launcher::start(const std::vector<std::string>& words, const std::vector<Descriptor>& streams,
                     std::size_t stack_mb) const {
  channel_.send(words.size());
  for (const std::string& word : words) channel_.send_text(word);
  channel_.send(streams.size());
  for (const Descriptor& stream : streams) channel_.send_descriptor(stream);
  channel_.send(stack_mb);
  if (const int error = channel_.receive<int>(); error != 0) {
    finish();
    throw std::system_error(error, std::generic_category(), "cannot run " + words.front());
  }
}

Exit Launcher::finish() const {
  channel_.send('\n');
  return channel_.receive<Exit>();
}

}  // namespace cardsmith::judge
