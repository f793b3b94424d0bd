// Where input went wrong, and why.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "cardsmith/cards/card_set.hpp"

namespace cardsmith::text {

/// Both count from 1; a column counts characters, not bytes.
struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// "FILE:LINE:COLUMN: message".
std::string located(std::string_view file, Place place, std::string_view message);

/// A user's word in quotes, cut short if it would swamp the message.
std::string in_quotes(std::string_view word);

/// "6H is missing", "6H and 2S are missing", "51 cards are missing". There must be some.
std::string describe_missing(CardSet cards);

class InputError : public std::runtime_error {
 public:
  InputError(std::string_view file, Place place, std::string_view cause)
      : std::runtime_error(located(file, place, cause)), place_(place), cause_(cause.size()) {}

  Place place() const { return place_; }
  /// The message without its place.
  std::string cause() const { return what() + std::string_view(what()).size() - cause_; }

 private:
  Place place_;
  std::size_t cause_;  // its length
};

}  // namespace cardsmith::text
