#include "command/explain_verb.hpp"

#include "command/terminal.hpp"
#include "files/output.hpp"

namespace cardsmith::command {

Choice deals_to_explain(const Arguments& arguments) {
  const std::optional<std::string> svg = arguments.text(kSvg);
  if (!svg) return {arguments};
  const Choice choice{arguments, kSvg.name};
  if (*svg == "-") {
    if (arguments.has(kJson)) throw UsageError("give --json or --svg -, not both");
  } else if (!arguments.has(kNumber) && files::would_replace(*svg, choice.path())) {
    throw UsageError("--svg would overwrite the input, " + *svg);
  }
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
