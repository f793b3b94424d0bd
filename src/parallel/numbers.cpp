#include "parallel/numbers.hpp"

#include <algorithm>
#include <vector>

#include "parallel/ordered_map.hpp"

namespace cardsmith::parallel {
namespace {

constexpr std::uint64_t kPerTask = 256;

NumberRange take_front(NumberRange& range) {
  const NumberRange front{range.first, std::min(range.count, kPerTask)};
  range.count -= front.count;
  if (range.count > 0) range.first = range.first + front.count;
  return front;
}

}  // namespace

void map_numbers(NumberRange range, int jobs,
                 const std::function<void(std::string&, DealNumber)>& append, const Sink& sink,
                 const OnProgress& on_progress) {
  std::uint64_t done = 0;
  OrderedMap<std::string> map(jobs, [&, count = range.count](const std::string& out) {
    sink(out);
    on_progress(done += std::min(count - done, kPerTask));
  });
  while (range.count > 0) {
    map.submit([part = take_front(range), &append](int /*thread*/) {
      std::string out;
      for (std::uint64_t i = 0; i < part.count; ++i) append(out, part.first + i);
      return out;
    });
  }
  map.drain();
}

void search_numbers(NumberRange range, int jobs, const std::function<bool(DealNumber)>& wanted,
                    const std::function<bool(DealNumber, bool)>& visit) {
  bool searching = true;
  std::uint64_t visited = 0;
  OrderedMap<std::vector<bool>> map(jobs,
                                    [&, first = range.first](const std::vector<bool>& verdicts) {
                                      for (const bool verdict : verdicts)
                                        searching = searching && visit(first + visited++, verdict);
                                    });
  while (searching && range.count > 0) {
    map.submit([part = take_front(range), &wanted](int /*thread*/) {
      std::vector<bool> verdicts(part.count);
      for (std::size_t i = 0; i < verdicts.size(); ++i) verdicts[i] = wanted(part.first + i);
      return verdicts;
    });
  }
  if (searching) map.drain();
}

}  // namespace cardsmith::parallel
