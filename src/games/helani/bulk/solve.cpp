#include "games/helani/bulk/solve.hpp"

#include <vector>

#include "games/helani/reader.hpp"
#include "games/helani/writer.hpp"
#include "parallel/batches.hpp"

namespace cardsmith::helani {
namespace {

using LabelledDeal = text::Labelled<Deal>;
using DealBatches = parallel::Batches<LabelledDeal, std::string>;

/// Calls `feed(batches)`, which must flush them.
template <class Feed>
void answer_all(const BulkOptions& options, const parallel::Sink& sink, Feed feed) {
  const int threads = parallel::threads_for(options.jobs);
  std::vector<Solver> solvers(threads);  // whole tables, since even 32 take only 160 MB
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
