#include "games/helani/bulk/solve.hpp"

#include <vector>

#include "games/helani/reader.hpp"
#include "games/helani/writer.hpp"
#include "parallel/batches.hpp"

namespace cardsmith::helani {
namespace {

using LabelledDeal = text::Labelled<Deal>;
using DealBatches = parallel::Batches<LabelledDeal, std::string>;

/// For all the threads' tables together. The rest of 256 MB covers queues and allocator slack.
constexpr std::size_t kTableBudget = std::size_t{128} << 20;

/// Calls `feed(batches)`, which must flush them.
template <class Feed>
void answer_all(const BulkOptions& options, const parallel::Sink& sink, Feed feed) {
  const int threads = parallel::threads_for(options.jobs);
  Limits limits;
  limits.table_bytes = std::min(limits.table_bytes, kTableBudget / threads);
  std::vector<Solver> solvers;
  solvers.reserve(threads);
  for (int i = 0; i < threads; ++i) solvers.emplace_back(limits);
  DealBatches batches(
      threads,
      [&](std::string& out, const LabelledDeal& each, int thread) {
        const Solution solution = solvers[thread].solve(Game(each.deal, options.rules));
        options.json ? append_answer_json(out, solution, each.label) : append_answer(out, solution);
      },
      [&](const std::string& out, std::uint64_t /*done*/) { sink(out); });
  feed(batches);
}

}  // namespace

void solve_deals(text::Source source, const BulkOptions& options, const parallel::Sink& sink) {
  answer_all(options, sink,
             [&](DealBatches& batches) { parallel::add_all<Reader>(batches, std::move(source)); });
}

void solve_deals(parallel::NumberRange range, DealOptions deals, const BulkOptions& options,
                 const parallel::Sink& sink, const parallel::OnProgress& on_progress) {
  answer_all(options, sink, [&](DealBatches& batches) {
    for (std::uint64_t i = 0; i < range.count; ++i) {
      batches.add({numbered_deal(range.first.value() + i, deals), {}});
      on_progress(i);
    }
    batches.flush();
  });
}

}  // namespace cardsmith::helani
