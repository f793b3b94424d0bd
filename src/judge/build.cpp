#include "judge/build.hpp"

#include <fmt/format.h>

#include "cardsmith/cards/lower_case.hpp"
#include "files/input.hpp"
#include "judge/embedded.hpp"
#include "judge/languages/languages.hpp"

namespace cardsmith::judge {

std::optional<Language> language_of(const std::filesystem::path& file) {
  const std::string extension = in_lower_case(file.extension().native());
  if (file.extension() == ".c") return Language::c;
  for (const std::string_view each : {".cpp", ".cc", ".cxx", ".c++", ".c"}) {
    if (extension == each) return Language::cpp;
  }
  if (extension == ".py") return Language::python;
  if (extension == ".java") return Language::java;
  return std::nullopt;
}

std::string_view Driver::file(std::string_view path) const {
  return embedded_file(fmt::format("{}/{}", game, path));
}

Built build(const Launcher& launcher, const Solution& solution) {
  files::read_file(solution.file);  // A missing file is no fault of the solution's.
  if (solution.language == Language::python) return build_python(launcher, solution);
  if (solution.language == Language::java) return build_java(launcher, solution);
  return build_native(launcher, solution);
}

}  // namespace cardsmith::judge
