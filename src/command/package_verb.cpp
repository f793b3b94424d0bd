#include "command/package_verb.hpp"

#include <fmt/format.h>

#include "command/terminal.hpp"

namespace cardsmith::command {

int write_package(const Arguments& arguments, judge::Package (*make)(std::uint64_t seed)) {
  const std::optional<std::string> folder = arguments.text(kFolder);
  if (!folder) throw UsageError("give the folder to write the package in");
  const judge::Package package = make(arguments.number(kTestSeed, 0).value_or(1));
  judge::write_package(package, *folder);
  report(fmt::format("Wrote {} files in {}", package.size(), *folder));
  return kSuccess;
}

}  // namespace cardsmith::command
