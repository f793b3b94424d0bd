#include "command/explain_verb.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "command/terminal.hpp"
#include "files/output.hpp"
#include "text/words.hpp"

namespace cardsmith::command {
namespace {

/// Whether this is a regular file that starts with something other than a diagram.
bool holds_something_else(const std::string& path) {
  std::error_code unknown;
  if (!std::filesystem::is_regular_file(path, unknown)) return false;
  std::string start(1024, '\0');
  const std::streamsize count = std::ifstream(path).read(start.data(), std::ssize(start)).gcount();
  return count > 0 && start.find("<svg") == std::string::npos;
}

}  // namespace

Choice deals_to_explain(const Arguments& arguments) {
  const std::optional<std::string> svg = arguments.text(kSvg);
  if (!svg) return {arguments};
  const Choice choice{arguments, kSvg.name};
  if (*svg == "-") {
    if (arguments.has(kJson)) throw UsageError("give --json or --svg -, not both");
    return choice;
  }
  if (!arguments.has(kNumber) && files::would_replace(*svg, choice.path())) {
    throw UsageError("--svg would overwrite the input, " + *svg);
  }
  const std::string ending = text::lowered(std::filesystem::path(*svg).extension());
  if (ending.empty() || ending == ".svg") return choice;
  // An unset variable in `--svg $OUT mine.txt` leaves the name of a file that was meant to be read.
  if (holds_something_else(*svg)) {
    throw UsageError(fmt::format("--svg would overwrite {}, which is not an SVG file", *svg));
  }
  report(fmt::format("cardsmith: warning: {} will hold SVG, whatever its name says", *svg));
  return choice;
}

void present(const Arguments& arguments, std::string_view title, std::uint64_t nth,
             const Forms& forms) {
  const std::optional<std::string> svg = arguments.text(kSvg);
  if (svg == "-") return print(forms.diagram());
  if (svg) files::save(*svg, forms.diagram());
  if (arguments.has(kJson)) return print(forms.json());
  draw::Screen screen(use_colour());
  if (nth > 1 && !arguments.has(kNth)) screen.end_line();
  screen.paragraph(title, draw::Tone::bold);
  forms.text(screen);
  print(screen.text());
}

}  // namespace cardsmith::command
