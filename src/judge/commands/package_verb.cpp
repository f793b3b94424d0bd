#include "judge/commands/package_verb.hpp"

#include <fmt/format.h>

#include "command/terminal.hpp"

namespace cardsmith::judge {

using namespace command;

int write_package(const Arguments& arguments, Package (*make)(std::uint64_t seed)) {
  const std::optional<std::string> folder = arguments.text(kFolder);
  if (!folder) throw UsageError("give the folder to write the package in");
  const std::uint64_t seed = arguments.number(kTestSeed, 0).value_or(kPublicSeed);
  const Package package = make(seed);
  write_package(package, *folder);
  report(fmt::format("Wrote {} files in {}", package.size(), *folder));
  if (seed == kPublicSeed) {
    report(
        "Its tests are public: anyone with Cardsmith has them. For secret ones, give a long "
        "--seed of your own.");
  }
  return kSuccess;
}

}  // namespace cardsmith::judge
