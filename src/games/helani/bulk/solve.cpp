#include "games/helani/bulk/solve.hpp"

#include <utility>
#include <vector>

#include "games/helani/reader.hpp"
#include "games/helani/writer.hpp"
#include "parallel/batches.hpp"

namespace cardsmith::helani {
namespace {

/// Calls `feed(batches)`, which must flush them. `named` gives the deal of an item, and its name.
template <class Item>
void answer_all(const BulkOptions& options, const auto& named, const auto& deliver,
                const auto& feed) {
  const int threads = parallel::threads_for(options.jobs);
  std::vector<Solver> solvers(threads);  // whole tables, since even 32 take only 160 MB
  parallel::Batches<Item, std::string> batches(
      threads,
      [&](std::string& out, const Item& item, int thread) {
        const auto [deal, deal_name] = named(item);
        const Solution solution = solvers[thread].solve(Game(deal, options.rules));
        options.json ? append_answer_json(out, solution, deal_name) : append_answer(out, solution);
      },
      deliver);
  feed(batches);
}

}  // namespace

void solve_deals(text::Source source, const BulkOptions& options, const parallel::Sink& sink) {
  answer_all<text::Labelled<Deal>>(
      options, [](const auto& each) { return std::pair(each.deal, text::DealName{each.label}); },
      [&](const std::string& out, std::uint64_t /*done*/) { sink(out); },
      [&](auto& batches) { parallel::add_all<Reader>(batches, std::move(source)); });
}

void solve_deals(parallel::NumberRange range, DealOptions deals, const BulkOptions& options,
                 const parallel::Sink& sink, const parallel::OnProgress& on_progress) {
  answer_all<std::uint64_t>(
      options,
      [&](std::uint64_t i) {
        return std::pair(numbered_deal(range.first.value() + i, deals),
                         text::DealName{.number = range.first + i});
      },
      [&](const std::string& out, std::uint64_t done) {
        sink(out);
        on_progress(done);
      },
      [&](auto& batches) { batches.add_indices(range.count); });
}

}  // namespace cardsmith::helani
