#include "parallel/numbers.hpp"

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
                    const std::function<bool(DealNumber, bool)>& visit,
                    const OnProgress& on_progress) {
  std::uint64_t visited = 0;
  // An output has a digit for each number.
  Batches<std::uint64_t, std::string> batches(
      jobs,
      [&](std::string& verdicts, std::uint64_t i, int /*thread*/) {
        verdicts += wanted(range.first + i) ? '1' : '0';
      },
      [&](const std::string& verdicts, std::uint64_t done) {
        for (const char verdict : verdicts) {
          if (!visit(range.first + visited++, verdict == '1')) return batches.abandon();
        }
        on_progress(done);
      });
  batches.add_indices(range.count);
}

}  // namespace cardsmith::parallel
