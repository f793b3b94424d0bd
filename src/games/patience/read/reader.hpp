// Reads the boards of any patience. docs/boards.md lists the forms, and steps.hpp the steps.
#pragma once

#include "games/patience/board.hpp"
#include "games/patience/listing.hpp"
#include "text/heading.hpp"

namespace cardsmith::patience {

/// What to do with a board that has "??".
enum class Unknown : bool { refused, allowed };

struct ReadOptions {
  /// If it is given, an error may name one of its fellows.
  const Listing* game = nullptr;
  /// As if each board said "Gone:".
  bool in_progress = false;
  /// Whether the user has said how a pack on one line is dealt.
  bool knows_dealing = false;
  Unknown unknown = Unknown::refused;
};

class BoardReader {
 public:
  BoardReader(text::Source source, Shape shape, ReadOptions options = {});

  /// The next board, or nothing at the end, after which it is not called again. It waits for no
  /// line after the one that accounts for the board's last card. Throws InputError.
  std::optional<text::Labelled<Board>> next();

 private:
  text::Tokenizer tokens_;
  Shape shape_;
  ReadOptions options_;
  std::uint64_t boards_ = 0;
};

/// For those who need only the positions.
class Reader : BoardReader {
 public:
  using BoardReader::BoardReader;

  std::optional<text::Labelled<Position>> next();
};

}  // namespace cardsmith::patience
