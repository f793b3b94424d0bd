// Reads deals of Helani's game. docs/input.md lists the forms.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cardsmith/helani/rules.hpp"
#include "text/heading.hpp"

namespace cardsmith::helani {

class Reader {
 public:
  explicit Reader(text::Source source) : tokens_(std::move(source)) {}

  /// The next deal, or nothing at the end. Throws InputError.
  std::optional<text::Labelled<Deal>> next();

  /// For a caller that wants no more deals: throws InputError if the last has a row too many. This
  /// reads on, so it would wait on a terminal or a pipe, and `next` may not follow it.
  void check_end_of_deal();

 private:
  struct Grid;

  bool find_words();
  bool find_start_line(text::Headings& headings);
  void refuse_fifth_row();
  Card read_card(const text::Word& word, std::string_view role);
  void read_row(Grid& grid);
  [[noreturn]] void fail(text::Place place, std::string_view cause) const;

  text::Tokenizer tokens_;
  std::uint64_t deals_ = 0;
};

}  // namespace cardsmith::helani
