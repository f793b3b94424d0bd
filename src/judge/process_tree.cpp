#include "judge/process_tree.hpp"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace cardsmith::judge {
namespace {

namespace fs = std::filesystem;

/// A process or one of its threads.
struct Task {
  fs::path folder;
  pid_t id = 0;
  char state = 0;
  pid_t parent = 0;
  pid_t group = 0;
  std::string fields;  ///< Those of its stat file from the sixth on.
};

/// Empty if the process has gone.
std::string contents(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

std::vector<Task> tasks_in(const fs::path& folder) {
  std::vector<Task> tasks;
  std::error_code gone;
  for (fs::directory_iterator at(folder, gone), end; at != end; at.increment(gone)) {
    if (std::isdigit(*at->path().filename().c_str()) == 0) continue;
    // "ID (NAME) STATE PARENT GROUP ...", where the name may hold anything.
    const std::string stat = contents(at->path() / "stat");
    std::istringstream rest(stat.substr(stat.rfind(')') + 1));
    Task task;
    if (!(rest >> task.state >> task.parent >> task.group)) continue;
    task.folder = at->path();
    task.id = std::stoi(stat);
    std::getline(rest, task.fields);
    tasks.push_back(std::move(task));
  }
  return tasks;
}

std::vector<Task> processes_below(pid_t ancestor) {
  std::vector<Task> all = tasks_in("/proc");
  auto found = all.begin();
  const auto gather_children = [&](pid_t parent) {
    found = std::partition(found, all.end(), [&](const Task& t) { return t.parent == parent; });
  };
  gather_children(ancestor);
  for (auto next = all.begin(); next != found; ++next) gather_children(next->id);
  all.erase(found, all.end());
  return all;
}

/// Numbered as in proc(5).
double field(const Task& task, int number) {
  std::istringstream fields(task.fields);
  double value = 0;
  for (int at = 6; at <= number; ++at) fields >> value;
  return value;
}

double resident_mb(const Task& thread) {
  return field(thread, 24) * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

/// Resident memory, with each shared page divided among its users. Much slower to ask for.
std::optional<double> proportional_mb(const Task& thread) {
  constexpr std::string_view kLabel = "\nPss:";
  const std::string totals = contents(thread.folder / "smaps_rollup");
  const std::size_t at = totals.find(kLabel);
  if (at == std::string::npos) return std::nullopt;
  return std::stod(totals.substr(at + kLabel.size())) / 1024;
}

bool is_busy(const Task& thread) { return thread.state == 'R' || thread.state == 'D'; }

}  // namespace

Usage usage_below(pid_t ancestor) {
  const std::vector<Task> processes = processes_below(ancestor);
  Usage usage;
  for (const Task& process : processes) {
    for (const int ticks : {14, 15, 16, 17}) {
      usage.cpu_seconds += field(process, ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    const std::vector<Task> threads = tasks_in(process.folder / "task");
    usage.busy = usage.busy || std::ranges::any_of(threads, is_busy);
    // A thread that has ended shows no memory, and nor does the process if that was its first.
    const auto living = std::ranges::max_element(threads, {}, resident_mb);
    if (living == threads.end()) continue;
    const auto share = processes.size() > 1 ? proportional_mb(*living) : std::nullopt;
    usage.memory_mb += share.value_or(resident_mb(*living));
  }
  return usage;
}

void kill_below(pid_t ancestor) {
  for (const Task& process : processes_below(ancestor)) {
    if (process.group > 1 && process.group != getpgid(ancestor)) kill(-process.group, SIGKILL);
    kill(process.id, SIGKILL);
  }
}

}  // namespace cardsmith::judge
