#include "support/both_readers.hpp"
#include "target.hpp"

void cardsmith::fuzz(std::string_view input) {
  const std::string expected = testing::answered_plainly(input);
  for (const clock::Kernel& kernel : clock::usable_kernels()) {
    require(testing::answered_in_bulk(input, {.kernel = kernel}) == expected,
            "the fast and general readers agree");
  }
}
