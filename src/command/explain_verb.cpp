#include "command/explain_verb.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "command/terminal.hpp"
#include "files/output.hpp"

namespace cardsmith::command {

Choice deals_to_explain(const Arguments& arguments) {
  const std::optional<std::string> svg = arguments.text(kSvg);
  const Choice choice{arguments, svg ? kSvg.name : ""};
  if (svg && *svg != "-" && !arguments.has(kNumber) && files::would_replace(*svg, choice.path()))
    throw UsageError("--svg would overwrite the input, " + *svg);
  check_figure_options(arguments);
  return choice;
}

void play_after(const Arguments& arguments, const Option& after, std::uint64_t nth,
                const std::function<void(std::string_view)>& play) try {
  play(arguments.text(after).value_or(""));
} catch (const std::invalid_argument& refusal) {
  const std::string deal = nth > 1 ? fmt::format("deal {}, ", nth) : "";
  throw std::runtime_error(fmt::format("{}, {}{}", after.name, deal, refusal.what()));
}

void present(const Arguments& arguments, std::string_view title, std::uint64_t nth,
             const Forms& forms) {
  if (deliver_figure(arguments, title, forms.diagram)) return;
  if (arguments.has(kJson)) return print(forms.json());
  show([&](draw::Screen& screen) {
    if (nth > 1 && !arguments.has(kNth)) screen.end_line();
    screen.paragraph(title, draw::Tone::bold);
    forms.text(screen);
  });
}

}  // namespace cardsmith::command
