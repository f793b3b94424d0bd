#include "command/resumable.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <exception>

#include "command/figure.hpp"
#include "command/terminal.hpp"
#include "judge/quoting.hpp"

namespace cardsmith::command {
namespace {

std::atomic<int> interruption = 0;

/// A signal that the program was told to ignore stays ignored.
void handle_interruptions(void (*handler)(int)) {
  for (const int number : {SIGINT, SIGTERM}) {
    if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

std::string command_with(const std::vector<std::string>& typed, const Changes& changes) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const std::string name = typed[i].substr(0, typed[i].find('='));
    const auto is_named = [&](const auto& change) { return change.first.name == name; };
    if (std::none_of(changes.begin(), changes.end(), is_named)) {
      words.push_back(typed[i]);
    } else if (name == typed[i]) {
      ++i;
    }
  }
  for (const auto& [option, value] : changes)
    words.insert(words.end(), {std::string(option.name), value});
  return judge::shell_command(words);
}

}  // namespace

Resumable::Resumable(const Arguments& arguments) : arguments_(arguments) {
  handle_interruptions([](int number) { interruption = number; });
}

Resumable::~Resumable() {
  handle_interruptions(SIG_DFL);
  if (is_interrupted()) std::raise(interruption);
}

bool Resumable::is_interrupted() { return interruption != 0; }

void Resumable::end(const Changes& changes,
                    const std::function<std::string(const std::string&)>& counts) const {
  const std::string next = command_with(arguments_.typed(), changes);
  const std::string text = counts(next);
  // GNU parallel runs an interrupted range again, and its deals must not be counted twice.
  const bool may_print = std::getenv("PARALLEL_SEQ") == nullptr && arguments_.text(kSvg) != "-";
  const auto report_counts = [&] { report(text.substr(0, text.size() - 1)); };
  try {
    may_print ? print(text) : report_counts();
  } catch (const std::exception&) {
    report_counts();  // Ctrl-C ends the other side of a pipe too
  }
  report("cardsmith: interrupted. To count the rest, run:\n" + next);
  handle_interruptions(SIG_DFL);
  std::raise(interruption);
  std::_Exit(kFailure);
}

}  // namespace cardsmith::command
