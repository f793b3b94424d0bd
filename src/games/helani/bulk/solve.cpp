#include "games/helani/bulk/solve.hpp"

#include <chrono>
#include <vector>

#include "games/helani/reader.hpp"
#include "games/helani/writer.hpp"
#include "parallel/ordered_map.hpp"

namespace cardsmith::helani {
namespace {

using LabelledDeal = text::Labelled<Deal>;
using Time = std::chrono::steady_clock;

/// For all the threads' tables together. The rest of 256 MB covers queues and allocator slack.
constexpr std::size_t kTableBudget = std::size_t{128} << 20;

/// Gathers deals into tasks. A deal takes from a microsecond to a good part of a second, so tasks
/// start at one deal and grow only while they stay short.
class DealQueue {
 public:
  DealQueue(const BulkOptions& options, const parallel::Sink& sink)
      : options_(options), map_(options.jobs, [this, &sink](const Answers& answers) {
          deals_per_task_ = answers.next_task_size;
          sink(answers.text);
        }) {
    Limits limits;
    limits.table_bytes =
        std::min(limits.table_bytes, kTableBudget / parallel::threads_for(options.jobs));
    for (int i = 0; i < parallel::threads_for(options.jobs); ++i) solvers_.emplace_back(limits);
  }

  void add(LabelledDeal deal) {
    label_bytes_ += deal.label.size();
    gathered_.push_back(std::move(deal));
    if (gathered_.size() >= deals_per_task_ || label_bytes_ > parallel::kMostLabelBytes) submit();
  }

  void flush() {
    submit();
    map_.drain();
  }

 private:
  static constexpr std::size_t kMostDealsPerTask = 256;
  static constexpr auto kTaskTime = std::chrono::milliseconds(2);

  struct Answers {
    std::string text;
    std::size_t next_task_size;
  };

  void submit() {
    if (gathered_.empty()) return;
    label_bytes_ = 0;
    map_.submit([this, deals = std::exchange(gathered_, {})](int thread) {
      return answer(deals, solvers_[thread]);
    });
    gathered_.reserve(deals_per_task_);
  }

  Answers answer(const std::vector<LabelledDeal>& deals, Solver& solver) const {
    const auto began = Time::now();
    std::string out;
    for (const LabelledDeal& each : deals) {
      const Solution solution = solver.solve(Game(each.deal, options_.rules));
      options_.json ? append_answer_json(out, solution, each.label) : append_answer(out, solution);
    }
    const auto took = Time::now() - began;
    const std::size_t fitting =
        took < kTaskTime ? 2 * deals.size() : deals.size() * kTaskTime / took;
    return {std::move(out), std::clamp<std::size_t>(fitting, 1, kMostDealsPerTask)};
  }

  BulkOptions options_;
  std::vector<Solver> solvers_;
  std::vector<LabelledDeal> gathered_;
  std::size_t label_bytes_ = 0;
  std::size_t deals_per_task_ = 1;
  parallel::OrderedMap<Answers> map_;  // last, so that its threads end before what they use
};

}  // namespace

void solve_deals(text::Source source, const BulkOptions& options, const parallel::Sink& sink) {
  DealQueue queue(options, sink);
  const auto read_all = [&](text::Source flushing) {
    Reader reader(std::move(flushing));
    while (auto deal = reader.next()) queue.add(std::move(*deal));
  };
  parallel::read_and_flush(std::move(source), read_all, [&] { queue.flush(); });
}

void solve_deals(parallel::NumberRange range, DealOptions deals, const BulkOptions& options,
                 const parallel::Sink& sink, const parallel::OnProgress& on_progress) {
  DealQueue queue(options, sink);
  for (std::uint64_t i = 0; i < range.count; ++i) {
    queue.add({numbered_deal(range.first.value() + i, deals), {}});
    on_progress(i);
  }
  queue.flush();
}

}  // namespace cardsmith::helani
