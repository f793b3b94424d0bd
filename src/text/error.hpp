// Where input went wrong, and why.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cardsmith/cards/card_set.hpp"

namespace cardsmith::text {

/// Both count from 1; a column counts characters, not bytes.
struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// Something to tell the user, from code that does not know which file it reads.
struct Remark {
  template <class... Values>
  Remark(Place at, fmt::format_string<Values...> form, Values&&... values)
      : place(at), words(fmt::format(form, std::forward<Values>(values)...)) {}

  Place place;
  std::string words;
  /// Whether the reading is so unsure that no claim about it can be called right.
  bool is_doubt = false;
};

/// Throws a Remark if something is wrong.
template <class... Values>
void stop_if(bool is_wrong, Place at, fmt::format_string<Values...> form, Values&&... values) {
  if (is_wrong) throw Remark(at, form, std::forward<Values>(values)...);
}

struct Remarks : std::vector<Remark> {
  template <class... Values>
  void add(Place at, fmt::format_string<Values...> form, Values&&... values) {
    emplace_back(at, form, std::forward<Values>(values)...);
  }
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
