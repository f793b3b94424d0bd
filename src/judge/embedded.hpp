// The files we hand to other judges, built into the program so that it needs nothing beside it.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cardsmith::judge {

struct EmbeddedFile {
  /// GAME/FILE for src/games/GAME/contest/FILE and for docs/GAME-FILE. Otherwise its path in src.
  std::string_view path;
  std::string_view text;  ///< A .cpp file stands alone: the project's own includes are inlined.
};

std::span<const EmbeddedFile> embedded_files();

inline std::string_view embedded_file(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.text;
  }
  throw std::out_of_range("no embedded file " + std::string(path));
}

}  // namespace cardsmith::judge
