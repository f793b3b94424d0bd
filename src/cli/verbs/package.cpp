#include "judge/package.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"

namespace cardsmith::cli {
namespace {

constexpr Option kFolder{"DIR", "", "A new or empty folder, named with a-z and 0-9 only"};
constexpr Option kSeed{"--seed", "S", "Choose other random tests (default: 1, as in judge)"};

int write_package(const Arguments& arguments, judge::Package (*make)(std::uint64_t)) {
  const std::optional<std::string> folder = arguments.text(kFolder);
  if (!folder) throw UsageError("give the folder to write the package in");
  const judge::Package package = make(arguments.number(kSeed, 0).value_or(1));
  judge::write_package(package, *folder);
  report(fmt::format("Wrote {} files in {}", package.size(), *folder));
  return kSuccess;
}

}  // namespace

std::vector<Command> package_commands() {
  return {
      {"clock",
       "package",
       "Write the problem as a package for Kattis or DOMjudge",
       {kFolder, kSeed},
       {"cardsmith clock package clockpatience"},
       [](const Arguments& arguments) { return write_package(arguments, judge::clock_package); }},
      {"helani",
       "package",
       "Write the problem as an interactive, scored package for Kattis",
       {kFolder, kSeed},
       {"cardsmith helani package helani"},
       [](const Arguments& arguments) { return write_package(arguments, judge::helani_package); }}};
}

}  // namespace cardsmith::cli
