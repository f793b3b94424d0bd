// usage: write_manual MAN_PAGE BASH_COMPLETION ZSH_COMPLETION GAMES_PAGE
#include <fstream>

#include "manual/manual.hpp"

int main(int argc, char** argv) {
  namespace manual = cardsmith::manual;
  const auto write = [](const char* path, const std::string& text) {
    return static_cast<bool>(std::ofstream(path) << text << std::flush);
  };
  const bool written = argc == 5 && write(argv[1], manual::man_page()) &&
                       write(argv[2], manual::bash_completion()) &&
                       write(argv[3], manual::zsh_completion()) &&
                       write(argv[4], manual::games_page());
  return written ? 0 : 1;
}
