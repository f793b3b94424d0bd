#include "command/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>

#include "command/status_line.hpp"
#include "files/output.hpp"
#include "text/printable.hpp"

namespace cardsmith::command {
namespace {

bool is_output_closed() {
  pollfd output{.fd = STDOUT_FILENO, .events = 0, .revents = 0};
  return poll(&output, 1, 0) == 1 && (output.revents & POLLERR) != 0;
}

void write_output(std::string_view text) {
  if (files::write_all(STDOUT_FILENO, text)) return;
  if (errno == EPIPE) throw OutputClosed();
  throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

}  // namespace

void print(std::string_view text) {
  static const bool shares_screen = isatty(STDOUT_FILENO) == 1;
  if (text.empty()) {
    if (is_output_closed()) throw OutputClosed();
  } else if (shares_screen) {
    without_status_line([&] { write_output(text); });
  } else {
    write_output(text);
  }
}

void report(std::string_view line) {
  without_status_line([&] { files::write_all(STDERR_FILENO, text::printable_lines(line) + '\n'); });
}

std::optional<std::string> ask(std::string_view prompt) {
  constexpr std::size_t kLongest = 1 << 16;
  const bool at_terminal = isatty(STDIN_FILENO) == 1;
  without_status_line([&] { files::write_all(STDERR_FILENO, at_terminal ? prompt : ""); });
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

bool use_colour() {
  const char* const refusal = std::getenv("NO_COLOR");
  return is_capable_terminal(STDOUT_FILENO) && (refusal == nullptr || *refusal == '\0');
}

void show(const std::function<void(draw::Screen&)>& draw_on) {
  draw::Screen screen(use_colour());
  draw_on(screen);
  print(screen.text());
}

}  // namespace cardsmith::command
