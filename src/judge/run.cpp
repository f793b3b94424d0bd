#include "judge/run.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <cstring>

#include "files/output.hpp"
#include "judge/process_tree.hpp"
#include "judge/signals_held.hpp"

namespace cardsmith::judge {
namespace {

using Time = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Then = Message::Then;

constexpr std::chrono::milliseconds kBetweenSamples{20};
constexpr std::size_t kOutputMb = 8;
/// A program that runs out of time while printing at this rate was flooding, a few bytes at a time.
/// It is taken over a second at least, or a short limit would make a flood of the right answers.
constexpr double kFloodBytesASecond = 100 << 10;
/// How long a program that has failed may be busy and silent. Waiting tells a flood from one bad
/// line.
constexpr double kGraceSeconds = 0.25;

/// Whether its last words were what Python, C++ and Java say when an allocation is refused.
bool was_refused_memory(std::string_view errors) {
  errors = errors.substr(0, errors.find_last_not_of('\n') + 1);
  const std::string_view last_line = errors.substr(errors.rfind('\n') + 1);
  return last_line.find("MemoryError") != std::string_view::npos ||
         last_line.find("std::bad_alloc") != std::string_view::npos ||
         errors.find("\" java.lang.OutOfMemoryError") != std::string_view::npos;
}

std::optional<Ruling> crash_of(int status, std::string_view errors, Limits limits) {
  if (WIFEXITED(status) && WEXITSTATUS(status) == 0) return std::nullopt;
  if (was_refused_memory(errors)) {
    return Ruling{Verdict::memory_limit, "it asked for more memory than the system would give"};
  }
  if (WIFSIGNALED(status)) {
    std::string reason = fmt::format("it was ended by signal {} ({})", WTERMSIG(status),
                                     strsignal(WTERMSIG(status)));
    const std::size_t stack_kb = stack_bytes_allowed(limits.stack_mb()) >> 10;
    if (WTERMSIG(status) == SIGSEGV && stack_kb < limits.stack_mb() << 10) {
      reason += fmt::format(
          ". It may have run out of stack: your shell's ulimit -s allows only {} KB, not {} MB",
          stack_kb, limits.stack_mb());
    }
    return Ruling{Verdict::runtime_error, reason};
  }
  return Ruling{Verdict::runtime_error,
                fmt::format("it exited with status {}", WEXITSTATUS(status))};
}

/// A file with this text and no name, open for reading.
Descriptor file_holding(std::string_view text, const std::filesystem::path& folder) {
  const std::string path = folder / "input";
  files::create(path, text);
  Descriptor file(open(path.c_str(), O_RDONLY));
  unlink(path.c_str());
  return file;
}

/// Feeds, drains and watches a running program.
class Watch {
 public:
  Watch(const Launcher& launcher, Limits limits, const Listener& listener)
      : launcher_(launcher), limits_(limits), listener_(listener) {}

  Run run(const Program& program, const Message& opening) && {
    start(program, listener_ ? open_input() : file_holding(opening.text, launcher_.folder()));
    if (listener_) say(opening);
    bool ended = false;
    while (!ended && !released_ && !broken_limit()) {
      ended = exchange();
      if (!ended && Time::now() >= next_sample_) sample();
    }
    const Exit exit = launcher_.finish();
    for (Stream& stream : streams_) {
      while (take(stream)) continue;
    }
    run_.cpu_seconds = std::max(run_.cpu_seconds, exit.cpu_seconds);
    run_.peak_mb = std::max(run_.peak_mb, exit.peak_mb);
    run_.broken_limit = broken_limit();
    if (ended) run_.crash = crash_of(exit.status, run_.errors, limits_);
    return std::move(run_);
  }

 private:
  struct Stream {
    std::string_view name;
    std::string& text;
    Descriptor pipe;

    bool overflows() const { return text.size() > kOutputMb << 20; }
  };

  /// Returns the program's end.
  Descriptor open_input() {
    Pipe input = Pipe::open();
    input_ = std::move(input.writer);
    fcntl(input_.number(), F_SETFL, O_NONBLOCK);
    return std::move(input.reader);
  }

  void start(const Program& program, Descriptor input) {
    std::vector<Descriptor> theirs;
    theirs.push_back(std::move(input));
    for (Stream& stream : streams_) {
      if (theirs.size() == kStrayStream && !program.driven) break;
      Pipe pipe = Pipe::open();
      stream.pipe = std::move(pipe.reader);
      fcntl(stream.pipe.number(), F_SETFL, O_NONBLOCK);
      theirs.push_back(std::move(pipe.writer));
    }
    launcher_.start(program.words, theirs, limits_.stack_mb());
  }

  void say(const Message& message) {
    unsent_ += message.text;
    then_ = message.then;
    // A failed program's input stays open: how it takes an early end is beside the point.
    if (then_ == Then::stop_program) next_sample_ = Time::now() + std::chrono::milliseconds(1);
  }

  void feed() {
    if (input_.is_open() && !unsent_.empty()) {
      const ssize_t count = write(input_.number(), unsent_.data(), unsent_.size());
      if (count >= 0) unsent_.erase(0, count);
      if (count < 0 && errno == EPIPE) input_ = {};
    }
    if (unsent_.empty() && then_ == Then::close_input) input_ = {};
  }

  /// Returns whether there was anything to read.
  bool take(Stream& stream) {
    if (!stream.pipe.is_open() || stream.overflows()) return false;
    const ssize_t count = read(stream.pipe.number(), buffer_.data(), buffer_.size());
    if (count == 0) stream.pipe = {};
    if (count <= 0) return false;
    const std::string_view piece(buffer_.data(), count);
    stream.text += piece;
    heard_ = true;
    if (&stream.text == &run_.output && listener_ && then_ != Then::stop_program) {
      say(listener_(piece));
    }
    return true;
  }

  /// Moves what bytes it can, waiting until the next sample at most. True if the program has ended.
  bool exchange() {
    feed();
    std::array watched{pollfd{streams_[0].pipe.number(), POLLIN, 0},
                       pollfd{streams_[1].pipe.number(), POLLIN, 0},
                       pollfd{streams_[2].pipe.number(), POLLIN, 0},
                       pollfd{unsent_.empty() ? -1 : input_.number(), POLLOUT, 0},
                       pollfd{launcher_.ended(), POLLIN, 0}};
    const Time::time_point before = Time::now();
    const auto longest = std::chrono::ceil<std::chrono::milliseconds>(
        std::max(next_sample_ - before, Time::duration::zero()));
    poll(watched.data(), watched.size(), static_cast<int>(longest.count()));
    // Any longer, and it was this process that stood still.
    waited_ += std::min(Seconds(Time::now() - before), Seconds(longest)).count();
    for (std::size_t i = 0; i < streams_.size(); ++i) {
      if (watched[i].revents != 0) take(streams_[i]);
    }
    return watched.back().revents != 0;
  }

  /// Idleness is read from the processes' state, so a loaded machine does not make them look idle.
  void sample() {
    const Usage usage = usage_below(launcher_.id());
    const double waited = std::exchange(waited_, 0);
    run_.cpu_seconds = std::max(run_.cpu_seconds, usage.cpu_seconds);
    run_.peak_mb = std::max(run_.peak_mb, usage.memory_mb);
    (usage.busy ? busy_seconds_ : run_.idle_seconds) += waited;
    if (then_ == Then::stop_program) {
      grace_seconds_ = std::exchange(heard_, false) ? 0 : grace_seconds_ + waited;
      released_ = usage.busy ? grace_seconds_ > kGraceSeconds : !has_unread_output();
    }
    next_sample_ = Time::now() + kBetweenSamples;
  }

  /// A program that floods is often asleep, on a full pipe.
  bool has_unread_output() const {
    pollfd output{streams_[0].pipe.number(), POLLIN, 0};
    return poll(&output, 1, 0) > 0;
  }

  std::optional<Ruling> broken_limit() const {
    if (run_.peak_mb > limits_.memory_mb * limits_.memory_margin) {
      return Ruling{Verdict::memory_limit,
                    fmt::format("it used more than {:.0f} MB of memory", limits_.memory_mb)};
    }
    // The second test ends a program that is never asleep and yet never gets to run.
    const bool out_of_time = run_.cpu_seconds > limits_.cpu_seconds * limits_.cpu_margin ||
                             busy_seconds_ > 20 * limits_.idle_seconds();
    for (const Stream& stream : streams_) {
      if (stream.overflows()) {
        return Ruling{Verdict::output_limit,
                      fmt::format("it wrote more than {} MB to {}", kOutputMb, stream.name)};
      }
      const double rate =
          static_cast<double>(stream.text.size()) / std::max(limits_.cpu_seconds, 1.0);
      if (out_of_time && rate > kFloodBytesASecond) {
        return Ruling{Verdict::output_limit,
                      fmt::format("it ran out of time after writing {} bytes to {}",
                                  stream.text.size(), stream.name)};
      }
    }
    if (out_of_time) {
      return Ruling{Verdict::time_limit,
                    fmt::format("it needed more than {:g} s of CPU time", limits_.cpu_seconds)};
    }
    if (run_.idle_seconds > limits_.idle_seconds()) {
      return Ruling{Verdict::idle,
                    fmt::format("it was waiting or asleep for {:g} s", limits_.idle_seconds())};
    }
    return std::nullopt;
  }

  const Launcher& launcher_;
  Limits limits_;
  const Listener& listener_;
  Run run_;

  Descriptor input_;
  std::string unsent_;
  Then then_ = Then::listen;
  std::array<Stream, 3> streams_{{{"standard output", run_.output, {}},
                                  {"standard error", run_.errors, {}},
                                  {"standard output", run_.stray_output, {}}}};
  std::vector<char> buffer_ = std::vector<char>(64 << 10);

  Time::time_point next_sample_ = Time::now() + kBetweenSamples;
  double waited_ = 0;  ///< For the program, since the last sample.
  double busy_seconds_ = 0;
  double grace_seconds_ = 0;
  bool heard_ = false;     ///< Whether it has printed since the last sample.
  bool released_ = false;  ///< It has failed, and there is no more to learn from it.
};

}  // namespace

Run run(const Launcher& launcher, const Program& program, Limits limits, const Message& opening,
        const Listener& listener) {
  const SignalsHeld held(SIGTSTP);  // Ctrl-Z would stop the watch, but not the program
  return Watch(launcher, limits, listener).run(program, opening);
}

}  // namespace cardsmith::judge
