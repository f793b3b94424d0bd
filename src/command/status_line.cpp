#include "command/status_line.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <ctime>
#include <mutex>
#include <string>
#include <utility>

#include "files/output.hpp"

namespace cardsmith::command {
namespace {

using Time = std::chrono::steady_clock;
using namespace std::chrono_literals;

struct StatusLine {
  std::mutex mutex;  // guards the rest
  bool is_shown = false;
  Time::time_point due = Time::now() + 1s;
  std::string counted = {};
  std::uint64_t done = 0;
  // The piece of work in hand.
  Time::time_point began = Time::now();
  std::uint64_t positions = 0;

  void begin_again() {
    began = Time::now();
    positions = 0;
  }

  void wipe() {
    if (std::exchange(is_shown, false)) files::write_all(STDERR_FILENO, "\r\x1B[K");
  }

  void draw() {
    const Time::time_point now = Time::now();
    if (now < due) return;
    std::string words = counted;
    if (const auto seconds = (now - began) / 1s; seconds > 0) {
      words += fmt::format("{}searching for {} s", words.empty() ? "" : "; ", seconds);
      if (positions > 0) words += fmt::format(", {:.1f} million positions", positions / 1e6);
    }
    if (words.empty()) return;
    due = now + 200ms;
    is_shown = files::write_all(STDERR_FILENO, '\r' + words + "\x1B[K");
  }
};

StatusLine status;

bool can_show_status() {
  static const bool can = is_capable_terminal(STDERR_FILENO);
  return can;
}

}  // namespace

Progress::~Progress() {
  const std::lock_guard lock(status.mutex);
  status.wipe();
  status.counted.clear();
}

void Progress::operator()(std::uint64_t done) const {
  if (!can_show_status()) return;
  const std::lock_guard lock(status.mutex);
  if (std::exchange(status.done, done) != done) status.begin_again();
  status.counted = fmt::format("{} {}", done, unit_);
  if (total_ >= done && done > 0)
    status.counted += fmt::format(" ({:.0f}%)", 100.0 * done / *total_);
  status.draw();
}

Watch::Watch() {
  if (!can_show_status()) return;
  ticker_.emplace([used = std::clock()]() mutable {
    const std::clock_t before = std::exchange(used, std::clock());
    const std::lock_guard lock(status.mutex);
    // To wait for a player, or for a pipe, is no work.
    used - before < CLOCKS_PER_SEC / 200 ? status.begin_again() : status.draw();
  });
}

Watch::~Watch() {
  ticker_.reset();
  without_status_line([] {});
}

void count_positions(std::uint64_t more) {
  const std::lock_guard lock(status.mutex);
  status.positions += more;
}

void without_status_line(const std::function<void()>& write) {
  const std::lock_guard lock(status.mutex);
  status.wipe();
  write();
  status.begin_again();
}

bool is_capable_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return isatty(descriptor) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace cardsmith::command
