#include "command/command.hpp"

#include <fmt/format.h>

#include <charconv>

namespace cardsmith::command {

std::vector<std::string> Arguments::all(const Option& option) const {
  return has(option) ? values_.at(option.name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const Option& option) const {
  const std::vector<std::string> given = all(option);
  return given.empty() ? std::nullopt : std::optional(given.back());
}

std::optional<std::uint64_t> Arguments::number(const Option& option, std::uint64_t least,
                                               std::uint64_t most) const {
  const std::optional<std::string> given = text(option);
  if (!given) return std::nullopt;
  std::uint64_t value = 0;
  const char* const end = given->data() + given->size();
  const auto [stop, error] = std::from_chars(given->data(), end, value);
  if (error != std::errc() || stop != end || value < least || value > most) {
    throw UsageError(fmt::format("{} takes a whole number from {} to {}, not \"{}\"", option.name,
                                 least, most, *given));
  }
  return value;
}

}  // namespace cardsmith::command
