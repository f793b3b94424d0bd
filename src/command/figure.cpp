#include "command/figure.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "cardsmith/cards/lower_case.hpp"
#include "command/options.hpp"
#include "command/terminal.hpp"
#include "files/output.hpp"
#include "text/words.hpp"

namespace cardsmith::command {
namespace {

/// Whether this is a regular file that starts with something other than a figure.
bool holds_something_else(const std::string& path) {
  std::error_code unknown;
  if (!std::filesystem::is_regular_file(path, unknown)) return false;
  std::string start(1024, '\0');
  const std::streamsize count = std::ifstream(path).read(start.data(), std::ssize(start)).gcount();
  return count > 0 && start.find("<svg") == std::string::npos;
}

}  // namespace

std::size_t Figure::at_within(std::size_t moves) const {
  if (at.value() <= moves) return *at;
  throw std::runtime_error(
      fmt::format("{} {}: this game has {}", kAt.name, *at, text::counted(moves, "move")));
}

void check_figure_options(const Arguments& arguments) {
  const std::optional<std::string> svg = arguments.text(kSvg);
  if (!svg) return;
  if (*svg == "-" && arguments.has(kJson)) throw UsageError("give --json or --svg -, not both");
  const std::string ending = in_lower_case(std::filesystem::path(*svg).extension().native());
  if (ending.empty() || ending == ".svg") return;
  // An unset variable in `--svg $OUT mine.txt` leaves the name of a file that was meant to be read.
  if (holds_something_else(*svg)) {
    throw UsageError(fmt::format("--svg would overwrite {}, which is not an SVG file", *svg));
  }
  report(fmt::format("cardsmith: warning: {} will hold SVG, whatever its name says", *svg));
}

bool deliver_figure(const Arguments& arguments, std::string_view title, const Draw& draw) {
  const std::optional<std::string> path = arguments.text(kSvg);
  if (!path) return false;
  const std::string svg = draw({{title, !arguments.has(kNoCaption)}, arguments.number(kAt, 0)});
  *path == "-" ? print(svg) : files::save(*path, svg);
  return *path == "-";
}

}  // namespace cardsmith::command
