#include "judge/package.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "cardsmith/cards/random.hpp"
#include "files/output.hpp"
#include "judge/embedded.hpp"

namespace cardsmith::judge {
namespace {

namespace fs = std::filesystem;

void check_folder(const fs::path& folder) {
  fs::path whole = fs::absolute(folder).lexically_normal();
  if (!whole.has_filename()) whole = whole.parent_path();
  const std::string name = whole.filename();
  if (name.empty() ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    throw std::runtime_error(fmt::format(
        "a package's folder is named with lower-case letters and digits only, not \"{}\"", name));
  }
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw std::runtime_error(folder.string() + " is not a folder");
  }
  if (fs::exists(folder) && !fs::is_empty(folder)) {
    throw std::runtime_error(folder.string() + " is not empty");
  }
}

/// Makes a folder and those above it, and adds the ones that are new to `made`.
void make_folders(const fs::path& folder, std::vector<fs::path>& made) {
  fs::path partial;
  for (const fs::path& part : folder) {
    partial /= part;
    std::error_code error;
    if (fs::create_directory(partial, error)) made.push_back(partial);
    if (error) throw std::system_error(error, "cannot make the folder " + partial.string());
  }
}

/// Made from the tests and not from the seed, which would give the tests away. It is of version 4.
std::string uuid_of(const std::vector<Test>& tests) {
  Random mixer(0);
  for (const Test& test : tests) {
    for (const unsigned char byte : test.input) mixer = Random(mixer.next() ^ byte);
  }
  const std::uint64_t high = mixer.next();
  const std::string hex = fmt::format("{:016x}{:016x}", high, mixer.next());
  return fmt::format("{}-{}-4{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20));
}

}  // namespace

// A game's contest folder is laid out as its package is. What lies loose in that folder is
// only material, apart from the settings and the editorial.
Package package_of(const std::string& game, const std::vector<Test>& tests, std::uint64_t seed) {
  Package package;
  for (const auto& [path, text] : embedded_files()) {
    if (!path.starts_with(game + '/')) continue;
    const fs::path inside = path.substr(game.size() + 1);
    if (inside.has_parent_path() || inside.extension() == ".yaml" || inside.extension() == ".ini" ||
        inside.extension() == ".md") {
      package[inside] = text;
    }
  }
  if (seed != kPublicSeed) {
    constexpr std::string_view kKey = "uuid: ";
    std::string& settings = package["problem.yaml"];
    const std::string uuid = uuid_of(tests);
    settings.replace(settings.find(kKey) + kKey.size(), uuid.size(), uuid);
  }
  package["submissions/accepted/cardsmith.cpp"] = embedded_file(game + "/submission.cpp");
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const std::string stem =
        i == 0 ? "data/sample/1"
               : fs::path("data/secret") / tests[i].group / fmt::format("{:02}", i);
    package[stem + ".in"] = tests[i].input;
    package[stem + ".ans"] = tests[i].answer;
    if (i > 0) package[stem + ".desc"] = tests[i].name + '\n';
  }
  return package;
}

void write_package(const Package& package, const fs::path& folder) {
  check_folder(folder);
  std::vector<fs::path> made;
  try {
    for (const auto& [path, text] : package) {
      make_folders((folder / path).parent_path(), made);
      files::create(folder / path, text);
      made.push_back(folder / path);
    }
  } catch (...) {
    for (std::error_code ignored; !made.empty(); made.pop_back()) fs::remove(made.back(), ignored);
    throw;
  }
}

}  // namespace cardsmith::judge
