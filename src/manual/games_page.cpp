#include <fmt/format.h>

#include "draw/wrap.hpp"
#include "games/list.hpp"
#include "manual/manual.hpp"

namespace cardsmith::manual {
namespace {

constexpr std::string_view kOpening =
    R"(<!-- `make docs` writes this page from the games' listings. Do not edit it. -->
# The patiences

These are the rules of each game, as it is played with no options. [Moves](patiences.md) says how to write its moves, and
[house rules](own-games.md) how to change it.
)";

std::string paragraph(const std::string& words) {
  std::string lines = "\n";
  for (const std::string& line : draw::wrap(words, 100, [](char32_t) { return 1.0; }))
    lines += line + '\n';
  return lines;
}

std::string table_of(const patience::RuleOption& option) {
  if (option.note == nullptr) return "";
  std::string rows = "\n| Option | Means |\n|---|---|\n";
  for (const auto& [setting, label] : option.menu) {
    rows +=
        fmt::format("| `{} {}`{} | {} |\n", option.option().name, option.values.value_of(setting),
                    setting == option.usual ? ", the default" : "", option.note(setting));
  }
  return rows;
}

}  // namespace

std::string games_page() {
  std::string page(kOpening);
  for (const patience::Listing& game : games::patiences()) {
    page += fmt::format("\n## {}\n\nIts name in commands is `{}`.\n", game.title, game.name);
    for (const std::string& rule : game.words_of(game.usual()).paragraphs) page += paragraph(rule);
    for (const patience::RuleOption& option : game.options) {
      page += table_of(option);
      if (const command::Option given = option.option();
          given.is_house_rule && game.file_of == nullptr)
        page += paragraph(fmt::format("`{} {}`: {}.", given.name, given.value, given.help));
    }
  }
  return page;
}

}  // namespace cardsmith::manual
