#include <fmt/format.h>

#include <algorithm>

#include "files/output.hpp"
#include "judge/embedded.hpp"
#include "judge/languages/languages.hpp"
#include "judge/languages/tool.hpp"

namespace cardsmith::judge {
namespace {

Tool virtual_machine() {
  return Tool("JAVA", "java")
      .by_default("-XX:+UseSerialGC", {"-XX:+UseG1", "-XX:+UseParallel", "-XX:+UseZ", "-XX:+UseSh"})
      .by_default("-XX:-UsePerfData", {"-XX:+UsePerfData"})  // which it would keep in /tmp
      .by_default("-Dfile.encoding=UTF-8", {"-Dfile.encoding"});
}

/// Java collects its garbage only when the heap is full, so the heap must fit in the limit.
Tool virtual_machine_within(Limits limits) {
  constexpr double kBesideTheHeapMb = 64;
  const double heap_mb = std::max(limits.memory_mb - kBesideTheHeapMb, 8.0);
  return virtual_machine()
      .by_default(fmt::format("-Xmx{:.0f}m", heap_mb), {"-Xmx", "-Xms"})
      .by_default(fmt::format("-Xss{}m", limits.stack_mb()), {"-Xss"});
}

}  // namespace

Built build_java(const Launcher& launcher, const Solution& solution) {
  const std::filesystem::path folder = launcher.new_folder();
  const std::string compiler = folder / "Compile.java";
  files::create(compiler, embedded_file("judge/languages/Compile.java"));
  Words arguments{compiler, folder, solution.file};
  if (solution.driver) {
    // In a package of its own, so that a solution's class may be called Main too.
    arguments.push_back(folder / "Main.java");
    files::create(arguments.back(), fmt::format("package cardsmith; {}",
                                                solution.driver->file("include/java/Main.java")));
  }
  const Run compiled = run_step(launcher, {virtual_machine().with(arguments)});

  const Tool java = virtual_machine_within(solution.limits);
  if (!solution.driver) {
    const std::string main_class = compiled.output.substr(compiled.output.rfind('\n') + 1);
    return {{java.with({"-cp", folder, main_class})}, compiled.errors};
  }
  const std::string stray = fmt::format("/dev/fd/{}", kStrayStream);
  Built built{{java.with({"-cp", folder, "cardsmith.Main", stray}), true}, compiled.errors};
  run_step(launcher, built.program);
  if (std::filesystem::exists(folder / "Main.class")) {
    built.doubts.emplace_back("the problem package needs the name Main for its own class");
  }
  return built;
}

}  // namespace cardsmith::judge
