#include <functional>

#include "batch/clock_batch.hpp"
#include "batch/helani_batch.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"

namespace cardsmith::cli {
namespace {

constexpr Option kFiles{"FILE...", "", "Files of deals; none, or -, is standard input"};

/// Calls `solve(source, sink)` on each file, showing how much of it has been read.
template <class Solve>
void solve_files(const Arguments& arguments, Solve solve) {
  for (const std::string& path :
       arguments.has(kFiles) ? arguments.all(kFiles) : std::vector<std::string>{"-"}) {
    const InputFile file(path);
    Progress progress("bytes read", file.size());
    std::uint64_t bytes = 0;
    text::Source source = file.source();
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

int solve_clock(const Arguments& arguments) {
  const batch::ClockOptions options{clock_rules(arguments), arguments.has(kJson), jobs(arguments)};
  if (takes_numbered_deals(arguments, kFiles)) {
    const batch::NumberRange range = number_range(arguments);
    Progress progress("decks solved", range.count);
    batch::solve_decks(range, options, print, std::ref(progress));
  } else {
    solve_files(arguments, [&](text::Source source, const batch::Sink& sink) {
      if (const auto warning = batch::solve_decks(std::move(source), options, sink))
        report(*warning);
    });
  }
  return kSuccess;
}

int solve_helani(const Arguments& arguments) {
  const batch::HelaniOptions options{helani_rules(arguments), arguments.has(kJson),
                                     jobs(arguments)};
  if (takes_numbered_deals(arguments, kFiles)) {
    const batch::NumberRange range = number_range(arguments);
    Progress progress("deals solved", range.count);
    batch::solve_deals(range, deal_options(arguments), options, print, std::ref(progress));
  } else {
    solve_files(arguments, [&](text::Source source, const batch::Sink& sink) {
      batch::solve_deals(std::move(source), options, sink);
    });
  }
  return kSuccess;
}

}  // namespace

std::vector<Command> solve_commands() {
  return {
      {"clock",
       "solve",
       "Print how many cards each deck exposes, and the last one",
       {kFiles, kNumber, kCount, kRules, kJson, kJobs},
       {"cardsmith clock solve --number 12",
        "cardsmith clock solve --rules relaxed examples/clock.txt"},
       solve_clock,
       kDeckNote},
      {"helani",
       "solve",
       "Print the cards, cost and path of best play for each deal",
       {kFiles, kNumber, kCount, kMaxCost, kAllowTies, kOpponent, kTies, kCountStart, kJson, kJobs},
       {"cardsmith helani solve --number 1",
        "cardsmith helani solve --opponent perfect examples/helani.txt"},
       solve_helani,
       kDealNote}};
}

}  // namespace cardsmith::cli
