#include "command/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>
#include <utility>

#include "files/output.hpp"
#include "text/printable.hpp"

namespace cardsmith::command {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_capable_terminal(int descriptor) {
  return isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

bool status_line_shown = false;

void wipe_status_line() {
  if (std::exchange(status_line_shown, false)) files::write_all(STDERR_FILENO, "\r\x1B[K");
}

}  // namespace

void print(std::string_view text) {
  if (status_line_shown && isatty(STDOUT_FILENO) == 1) wipe_status_line();
  if (files::write_all(STDOUT_FILENO, text)) return;
  if (errno == EPIPE) throw OutputClosed();
  throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

void report(std::string_view line) {
  wipe_status_line();
  files::write_all(STDERR_FILENO, text::printable_lines(line) + '\n');
}

std::optional<std::string> ask(std::string_view prompt) {
  constexpr std::size_t kLongest = 1 << 16;
  const bool at_terminal = isatty(STDIN_FILENO) == 1;
  if (at_terminal) files::write_all(STDERR_FILENO, prompt);
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) {
      if (at_terminal) report("");
      return line.empty() ? std::nullopt : std::optional(line);
    }
    if (line.size() < kLongest) line += static_cast<char>(byte);
  }
  return line;
}

bool use_colour() { return is_capable_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty(); }

void show(const std::function<void(draw::Screen&)>& draw_on) {
  draw::Screen screen(use_colour());
  draw_on(screen);
  print(screen.text());
}

Progress::~Progress() { wipe_status_line(); }

void Progress::operator()(std::uint64_t done) {
  if (Time::now() < due_) return;
  due_ = Time::now() + std::chrono::milliseconds(200);
  if (!is_capable_terminal(STDERR_FILENO)) return;
  std::string line = fmt::format("\r{} {}", done, unit_);
  if (total_ >= done && done > 0) {
    line +=
        fmt::format(" ({:.0f}%)", 100 * static_cast<double>(done) / static_cast<double>(*total_));
  }
  status_line_shown = files::write_all(STDERR_FILENO, line + "\x1B[K");
}

}  // namespace cardsmith::command
