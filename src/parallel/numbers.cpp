#include "parallel/numbers.hpp"

#include <vector>

#include "parallel/batches.hpp"

namespace cardsmith::parallel {

void map_numbers(NumberRange range, int jobs,
                 const std::function<void(std::string&, DealNumber)>& append, const Sink& sink,
                 const OnProgress& on_progress) {
  Batches<std::uint64_t, std::string> batches(
      jobs,
      [&](std::string& out, std::uint64_t i, int /*thread*/) { append(out, range.first + i); },
      [&](const std::string& out, std::uint64_t done) {
        sink(out);
        on_progress(done);
      });
  batches.add_indices(range.count);
}

void search_numbers(NumberRange range, int jobs, const std::function<bool(DealNumber)>& wanted,
                    const std::function<bool(DealNumber, bool)>& visit) {
  using Verdicts = std::vector<bool>;
  bool searching = true;
  std::uint64_t visited = 0;
  Batches<std::uint64_t, Verdicts> batches(
      jobs,
      [&](Verdicts& verdicts, std::uint64_t i, int /*thread*/) {
        verdicts.push_back(wanted(range.first + i));
      },
      [&](const Verdicts& verdicts, std::uint64_t /*done*/) {
        for (const bool verdict : verdicts)
          searching = searching && visit(range.first + visited++, verdict);
      });
  for (std::uint64_t i = 0; searching && i < range.count; ++i) batches.add(i);
  if (searching) batches.flush();
}

}  // namespace cardsmith::parallel
