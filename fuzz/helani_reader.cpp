#include "games/helani/reader.hpp"

#include "games/helani/writer.hpp"
#include "support/reading.hpp"
#include "target.hpp"

void cardsmith::fuzz(std::string_view input) {
  constexpr auto kRead = testing::read_in_pieces<helani::Reader, helani::Deal>;
  const auto whole = kRead(input, SIZE_MAX);
  // A byte at a time, the reader never sees enough to take its short cut.
  require(kRead(input, 1) == whole, "the fast and general readers agree");
  std::string written;
  for (const helani::Deal& deal : whole.deals) append_deal(written, deal);
  require(kRead(written, SIZE_MAX).deals == whole.deals, "written deals read back");
}
