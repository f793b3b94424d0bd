// scripts/check-layout, on a copy of the project.
#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cardsmith::testing {
namespace {

/// What it says once these lines are added, each to the end of its file.
Ran layout_with(const std::vector<std::pair<std::string, std::string>>& lines) {
  const Shell shell;
  std::string script = "cp -r '" + project_path("").string() +
                       "'{src,docs} . && mkdir web && cp -r '" + project_path("web/src").string() +
                       "' web\n";
  for (const auto& [file, line] : lines)
    script += "mkdir -p $(dirname " + file + ") && echo '" + line + "' >> " + file + '\n';
  return shell.run(script + "'" + project_path("scripts/check-layout").string() + "' .");
}

TEST(CheckLayout, PassesTheProject) {
  const Ran ran = layout_with({});
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.err, "");
}

TEST(CheckLayout, NamesEachKindOfFault) {
  const Ran ran = layout_with(
      {{"src/cardsmith/patience/a.hpp", R"(#include "cardsmith/tableau/rules.hpp")"},
       {"src/cardsmith/golf/b.hpp", R"(#include "cardsmith/pyramid/games.hpp")"},
       {"src/cardsmith/cards/c.hpp", "#include <fmt/format.h>"},
       {"src/games/patience/read/d.hpp", R"(#include "games/patience/show/layout.hpp")"},
       {"src/text/e.hpp", R"(#include "cardsmith/clock/deck.hpp")"},
       {"src/other/f.hpp", ""},
       {"web/src/ui/g.ts", R"(import { clock } from "../games/clock/game";)"},
       {"web/src/ui/number-form.tsx", R"(import type { A } from "./choose-deal";)"}});
  EXPECT_EQ(ran.status, 1);
  for (const char* const fault :
       {"a.hpp:1: cardsmith/tableau is not above cardsmith/patience", "b.hpp:1: only a game's own",
        "c.hpp:1: the library uses only the standard library",
        "d.hpp:1: games/patience/show is not above", "e.hpp:1: only a game's own",
        "f.hpp: docs/architecture.md has no row", "g.ts: only the list", "import each other"})
    EXPECT_THAT(ran.err, ::testing::HasSubstr(fault));
}

}  // namespace
}  // namespace cardsmith::testing
