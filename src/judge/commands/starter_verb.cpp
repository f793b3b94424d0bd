#include "judge/commands/starter_verb.hpp"

#include <fmt/format.h>

#include <array>

#include "command/terminal.hpp"
#include "judge/embedded.hpp"

namespace cardsmith::judge {

using namespace command;

Command starter_command(std::string_view game, std::string_view java_class) {
  static constexpr Option kLanguage{"LANGUAGE", "cpp|py|java", "C++, Python or Java"};
  const std::array<std::string, 3> names{"starter.cpp", "starter.py",
                                         fmt::format("{}.java", java_class)};
  return {"starter",
          "Print a file to begin a solution from, with the problem in a comment",
          {kLanguage},
          {fmt::format("cardsmith {} starter cpp > mine.cpp", game),
           fmt::format("cardsmith {} starter java > {}", game, names.back())},
          [=](const Arguments& arguments) {
            if (!arguments.has(kLanguage)) throw UsageError("give a language: cpp, py or java");
            const std::string& name = names.at(arguments.choice<std::size_t>(kLanguage));
            print(embedded_file(fmt::format("{}/attachments/{}", game, name)));
            return kSuccess;
          }};
}

}  // namespace cardsmith::judge
