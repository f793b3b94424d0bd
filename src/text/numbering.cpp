#include "text/numbering.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "text/error.hpp"

namespace cardsmith::text {

DealNumber deal_number(std::string_view word, Numbering numbering) {
  const std::optional<DealNumber> number = DealNumber::parse(word);
  const bool pysol = numbering == Numbering::pysol;
  if (number && (pysol || (!number->is_microsoft() && number->value() <= UINT64_MAX)))
    return *number;
  throw std::invalid_argument(fmt::format("{} is not a deal number from 1 to {}{}", in_quotes(word),
                                          last_like(1, numbering).to_string(),
                                          pysol ? ", or from ms1 to ms2147483647" : ""));
}

}  // namespace cardsmith::text
