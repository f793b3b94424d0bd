#include "judge/diagnosis.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <optional>

namespace cardsmith::judge {

Suspects::Suspects(std::span<const Misreading> known) : known_(known) {
  Reading all = 0;
  for (const Misreading& each : known) all |= each.bits;
  readings_.resize(all + 1);
  std::iota(readings_.begin(), readings_.end(), 0);
}

void Suspects::keep_if(const std::function<bool(Reading)>& fits) {
  std::erase_if(readings_, std::not_fn(fits));
}

Diagnosis Suspects::diagnosis() const {
  std::optional<Diagnosis> fewest;
  bool has_rival = false;
  for (const Reading reading : readings_) {
    Diagnosis next;
    std::ranges::copy_if(known_, std::back_inserter(next),
                         [&](const Misreading& each) { return (each.bits & reading) != 0; });
    if (!fewest || next.size() < fewest->size()) {
      fewest = next;
      has_rival = false;
    } else if (next.size() == fewest->size()) {
      has_rival |= !std::ranges::equal(next, *fewest, {}, &Misreading::bits, &Misreading::bits);
    }
  }
  return fewest && !has_rival ? *fewest : Diagnosis();
}

}  // namespace cardsmith::judge
