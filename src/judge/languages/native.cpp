#include <fmt/format.h>

#include <array>

#include "files/input.hpp"
#include "files/output.hpp"
#include "judge/languages/languages.hpp"
#include "judge/languages/tool.hpp"

namespace cardsmith::judge {
namespace {

namespace fs = std::filesystem;

struct Dialect {
  Language language;
  const char* option;
  const char* name;
};

constexpr Dialect kC{Language::c, "-std=gnu17", "C"};
/// In the order in which they are tried. Each has dropped or taken a name that another leaves free.
constexpr std::array kCppDialects{Dialect{Language::cpp, "-std=gnu++20", "C++20"},
                                  Dialect{Language::cpp, "-std=gnu++17", "C++17"},
                                  Dialect{Language::cpp, "-std=gnu++14", "C++14"},
                                  Dialect{Language::cpp, "-std=gnu++11", "C++11"},
                                  Dialect{Language::cpp, "-std=gnu++2b", "C++23"}};

constexpr const char* kAdapterName = "<driver>";

Tool compiler_for(const Dialect& dialect) {
  return (dialect.language == Language::c ? Tool("CC", "cc") : Tool("CXX", "c++"))
      .by_default(dialect.option, {"-std=", "--std", "-ansi"})
      .by_default("-O2", {"-O"})
      .by_default("-DONLINE_JUDGE", {"-DONLINE_JUDGE", "-UONLINE_JUDGE"})
      .by_default("-pthread", {});
}

std::vector<Dialect> dialects_for(const Solution& solution) {
  if (solution.language == Language::c) return {kC};
  std::vector<Dialect> dialects;
  for (const Dialect& dialect : kCppDialects) {
    // The user's own -std makes them all the same.
    if (dialects.empty() || compiler_for(dialect).with({}) != compiler_for(dialects[0]).with({})) {
      dialects.push_back(dialect);
    }
  }
  if (solution.file.extension() == ".C" && !solution.driver) dialects.push_back(kC);
  return dialects;
}

/// Compiles `source` in the first dialect that takes it, or throws what the first of all said.
/// `rest` is the rest of the program, which is only linked with it.
Built compile(const Launcher& launcher, const Solution& solution, const fs::path& source,
              Words rest) {
  const fs::path folder = launcher.new_folder();
  const std::string object = folder / "solution.o";
  const std::string binary = folder / "solution";
  const std::string headers = fs::absolute(solution.file).parent_path();
  const std::vector<Dialect> dialects = dialects_for(solution);
  Built built{{{binary}, solution.driver.has_value()}};

  std::optional<CompileError> first_error;
  for (const Dialect& dialect : dialects) {
    const Tool compiler = compiler_for(dialect);
    const char* const language = dialect.language == Language::c ? "c" : "c++";
    try {
      built.warnings = run_step(launcher, {compiler.with({"-iquote", headers, "-c", "-o", object,
                                                          "-x", language, operand(source)})})
                           .errors;
    } catch (const CompilerStopped&) {
      throw;
    } catch (const CompileError& error) {
      first_error = first_error.value_or(error);
      continue;
    }
    rest.insert(rest.end(), {object, "-o", binary, "-lm"});
    run_step(launcher, {compiler.with(rest)});
    if (first_error) {
      built.doubts.push_back(
          fmt::format("it compiles as {}, but not as {}. A contest may refuse it", dialect.name,
                      dialects.front().name));
    }
    return built;
  }
  throw CompileError(first_error.value());
}

/// Makes the compiler's messages about the lines that follow name this file.
std::string line_directive(const std::string& file) {
  std::string directive = "#line 1 \"";
  for (const unsigned char byte : file) directive += fmt::format("\\{:03o}", byte);
  return directive + "\"\n";
}

/// The driver is a file of its own, as in the package, so a solution's macros cannot reach it. Only
/// the adapter follows the solution's text, which lets the compiler check the functions.
Built compile_with_driver(const Launcher& launcher, const Solution& solution,
                          const Driver& driver) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::string source = files::read_file(solution.file);
  if (source.starts_with(kByteOrderMark)) source.erase(0, kByteOrderMark.size());
  const fs::path folder = launcher.new_folder();
  files::create(folder / "adapted.cpp",
                fmt::format("{}{}\n\n{}{}", line_directive(solution.file), source,
                            line_directive(kAdapterName), driver.file("adapter.inc")));
  files::create(folder / "driver.cpp", driver.file("include/cpp/driver.cpp"));
  try {
    return compile(
        launcher, solution, folder / "adapted.cpp",
        {fmt::format("-DCARDSMITH_STRAY_STREAM={}", kStrayStream), folder / "driver.cpp"});
  } catch (const CompileError& error) {
    const std::string_view said = error.what();
    if (said.find(kAdapterName) == std::string_view::npos &&
        said.find("main'") == std::string_view::npos) {
      throw;
    }
    const bool renames_int = source.find("define int ") != std::string::npos;
    throw CompileError(fmt::format(
        "The file must define {} as in the statement, and no main.\n{}\n\n{}", driver.functions,
        renames_int ? "After #define int, write vector<signed> where the statement has vector<int>."
                    : "To judge a whole program, compile it and name it after --.",
        said));
  }
}

}  // namespace

Built build_native(const Launcher& launcher, const Solution& solution) {
  if (!solution.driver) return compile(launcher, solution, solution.file, {});
  Built built = compile_with_driver(launcher, solution, *solution.driver);
  if (run(launcher, built.program, solution.limits).crash) {
    built.doubts.push_back(
        fmt::format("the problem package will not find {}. They must not be static or inline, and "
                    "must take the statement's types, which _GLIBCXX_DEBUG changes",
                    solution.driver->functions));
  }
  return built;
}

}  // namespace cardsmith::judge
