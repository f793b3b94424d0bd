// Reads deals of Helani's game. docs/helani.md and docs/input.md list the forms.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "cardsmith/helani/rules.hpp"
#include "games/helani/grid_words.hpp"
#include "text/heading.hpp"

namespace cardsmith::helani {

class Reader {
 public:
  explicit Reader(text::Source source) : tokens_(std::move(source)) {}

  /// The next deal, or nothing at the end. Throws InputError.
  std::optional<text::Labelled<Deal>> next();

 private:
  struct Ends;
  struct Rows;

  bool find_words();
  bool find_deal(Ends& ends);
  bool skip_heading(text::Words line, const text::Contents& has, Ends& ends);
  void note_order(text::Words line);
  static std::size_t note_ends(text::Words line, Ends& ends);
  void read_ends(Ends& ends);
  void read_row(Rows& rows);
  int cost_at(text::Words cells, std::size_t at) const;
  void look_for_fifth_row(Rows& rows);
  [[noreturn]] void fail(text::Place place, std::string_view cause) const;

  text::Tokenizer tokens_;
  std::uint64_t deals_ = 0;
  // What the last headers said. Each holds for all the deals below it.
  Columns columns_ = kAceToKing;
  bool end_first_ = false;
};

}  // namespace cardsmith::helani
