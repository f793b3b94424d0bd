#include "command/solve_verb.hpp"

#include <atomic>

#include "command/status_line.hpp"
#include "command/terminal.hpp"
#include "files/input.hpp"

namespace cardsmith::command {

void solve_files(const Arguments& arguments,
                 const std::function<void(text::Source, const parallel::Sink&)>& solve) {
  for (const std::string& path :
       arguments.has(kFiles) ? arguments.all(kFiles) : std::vector<std::string>{"-"}) {
    const files::InputFile file(path);
    Progress progress("bytes read", file.size());
    std::atomic<std::uint64_t> bytes = 0;
    text::Source source = file.source(report);
    source.read = [&, read = source.read](char* into, std::size_t size) {
      const std::size_t count = read(into, size);
      bytes += count;
      return count;
    };
    source.seek = [&, seek = source.seek](std::uint64_t offset) { seek(bytes = offset); };
    solve(std::move(source), [&](std::string_view answers) {
      print(answers);
      if (!file.is_terminal()) progress(bytes);
    });
  }
}

}  // namespace cardsmith::command
