// The part of reading that only a game in progress needs, as fc-solve and PySolFC write FreeCell:
// cards at home, cells, and columns of any length.
#pragma once

#include <vector>

#include "games/patience/read/partial_board.hpp"

namespace cardsmith::patience {

/// The functions throw InputError. Only the board of an open game is ever in progress.
class ProgressReader {
 public:
  ProgressReader(text::Tokenizer& tokens, const Shape& shape) : tokens_(tokens), shape_(shape) {}

  bool is_in_progress() const { return game_.is_in_progress; }

  /// Sees each line first. Returns whether it took the mark of a column, or a whole empty column.
  bool take_mark(const PartialBoard& board);
  /// Called at the label of the foundations or the cells.
  void start_part(const PartialBoard& board);
  void take_home(PartialBoard& board, const text::Word& word) const;
  void take_cell(PartialBoard& board, const text::Word& word);

  /// The board must hold each card once.
  Position position_of(const PartialBoard& board);
  /// Called after each board, in progress or not.
  void end_board() { game_ = {}; }

 private:
  /// What stands at the start of a column's line.
  struct Mark {
    enum class Kind : std::uint8_t { blank_line, space, column };

    Kind kind;
    std::size_t runs_before;
    text::Place place = {};
    std::optional<int> number = {};
  };

  struct Game {
    bool is_in_progress = false;
    std::vector<Mark> marks;
    std::vector<std::optional<Card>> cells;
    /// The first title that stood before some cards.
    std::optional<text::Word> title;
  };

  void note(const Mark& mark);
  std::vector<Pile> columns_of(const PartialBoard& board) const;
  void warn_if_across(const PartialBoard& board, const std::vector<Pile>& columns) const;
  [[noreturn]] void fail(const PartialBoard& board, text::Place place,
                         const std::string& cause) const;

  text::Tokenizer& tokens_;
  const Shape& shape_;
  Game game_;
  /// A board ends with its last card, so its last empty columns may be still to come.
  std::size_t spaces_to_come_ = 0;
};

}  // namespace cardsmith::patience
