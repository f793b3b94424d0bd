#include "check/findings.hpp"
#include "games/clock/listing.hpp"
#include "target.hpp"
#include "text/error.hpp"

// Clock alone, because it needs no search.
void cardsmith::fuzz(std::string_view input) try {
  static const check::Checkers checkers{{clock::Listing().checker()}};
  const auto check_places = [](const check::Block& block) {
    for (const check::Finding& finding : findings_in(block, checkers, {})) {
      require(finding.line - block.opening.number <= block.lines.size(),
              "a finding lies within its example");
    }
  };
  check::read_manuscript(text::source_of(input), {check_places});
} catch (const text::InputError&) {
  require(input.find('\0') != std::string_view::npos, "only a file that is not text is refused");
}
