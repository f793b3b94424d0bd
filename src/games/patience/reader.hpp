// Reads the boards of any patience. docs/input.md lists the forms.
#pragma once

#include <cstdint>
#include <optional>

#include "games/patience/labels.hpp"
#include "text/heading.hpp"

namespace cardsmith::patience {

class Reader {
 public:
  /// The shape must outlive the reader.
  Reader(text::Source source, const Shape& shape) : tokens_(std::move(source)), shape_(shape) {
    if (shape.has_face_down_cards()) tokens_.allow_face_down_cards();
  }

  /// The next board, or nothing at the end, after which it is not called again. It reads no further
  /// than the line that completes the board. Throws InputError.
  std::optional<text::Labelled<Position>> next();

 private:
  struct Partial;

  bool skip_all_but_data(Partial& board);
  bool take_column_mark(Partial& board);
  bool skip_answer(Partial& board);
  bool starts_another(const Partial& board);
  void take_line(Partial& board);
  void start_part(Partial& board, const Label& label, text::Place place);
  void take_word(Partial& board, const text::Word& word);
  void take_home(Partial& board, const text::Word& word);
  void take_cell(Partial& board, const text::Word& word);
  void take_card(Partial& board, Card card, text::Place place);
  Card card_of(const text::Word& word) const;
  Position position_of(const Partial& board) const;
  void check_brackets(const Partial& board, const Position& position) const;

  text::Tokenizer tokens_;
  const Shape& shape_;
  std::uint64_t boards_ = 0;
  /// A board ends with its last card, so its last empty columns may be still to come.
  int spaces_to_come_ = 0;
};

}  // namespace cardsmith::patience
