// Reads the boards of any patience. docs/input.md lists the forms.
#pragma once

#include <cstdint>
#include <optional>

#include "games/patience/read/labels.hpp"
#include "games/patience/read/progress_reader.hpp"
#include "text/heading.hpp"

namespace cardsmith::patience {

class Reader {
 public:
  /// The shape must outlive the reader.
  Reader(text::Source source, const Shape& shape) : tokens_(std::move(source)), shape_(shape) {
    if (shape.has_face_down_cards()) tokens_.allow_face_down_cards();
  }

  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  /// The next board, or nothing at the end, after which it is not called again. It reads no further
  /// than the line that completes the board. Throws InputError.
  std::optional<text::Labelled<Position>> next();

 private:
  struct Partial;

  bool skip_all_but_data(Partial& board);
  bool skip_answer(Partial& board);
  bool starts_another(const Partial& board);
  void take_line(Partial& board);
  void start_part(Partial& board, const Label& label, text::Place place);
  void take_word(Partial& board, const text::Word& word);
  Position position_of(const Partial& board);
  void check_brackets(const Partial& board, const Position& position) const;

  text::Tokenizer tokens_;
  const Shape& shape_;
  std::uint64_t boards_ = 0;
  ProgressReader progress_{tokens_, shape_};
};

}  // namespace cardsmith::patience
