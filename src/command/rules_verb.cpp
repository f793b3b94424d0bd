#include "command/rules_verb.hpp"

#include <fmt/format.h>

#include "command/terminal.hpp"

namespace cardsmith::command {

std::string paragraphs_text(const std::vector<std::string>& paragraphs) {
  draw::Screen screen(false);
  for (const std::string& paragraph : paragraphs) {
    if (!screen.text().empty()) screen.end_line();
    screen.paragraph(paragraph);
  }
  return screen.text();
}

Command rules_command(std::string_view game, std::vector<Option> options,
                      const std::function<std::string(const Arguments&)>& text) {
  const auto run = [text](const Arguments& arguments) {
    print(text(arguments));
    return kSuccess;
  };
  return {"rules",
          "Print the rules",
          std::move(options),
          {fmt::format("cardsmith {} rules", game)},
          run};
}

Command rules_command(std::string_view game, const std::vector<std::string>& paragraphs) {
  return rules_command(game, {}, [=](const Arguments&) { return paragraphs_text(paragraphs); });
}

}  // namespace cardsmith::command
