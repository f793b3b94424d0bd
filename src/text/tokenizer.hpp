// Splits text into lines and words, for every game, in constant memory.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/characters.hpp"
#include "text/encoding.hpp"
#include "text/input.hpp"
#include "text/skipped_text.hpp"
#include "text/word.hpp"

namespace cardsmith::text {

class Tokenizer {
 public:
  static constexpr std::size_t kLongestWord = 4096;
  static constexpr std::size_t kLookahead = 256;

  explicit Tokenizer(Source source)
      : input_(std::move(source)), place_{input_.source().first_line} {}

  /// From now on, a card may be written as "<5S>", a colon ends its word, and the empty list "[]"
  /// is the word "-".
  void expect_boards() { expects_boards_ = true; }

  /// Moves to the next line, once every word of this one is dropped. Returns false at the end.
  bool next_line();

  /// The next words of this line: all of them, or kLookahead if there are more. Reading stops at
  /// the line's end, so a deal typed at a terminal needs no further input.
  Words words();
  bool at_line_start() const { return !line_.begun; }
  /// For words that were understood.
  void drop(std::size_t count);
  /// For words that were not: if there are too many, `end_deal` warns.
  void skip(std::size_t count);
  /// Skips the rest of the line, which becomes the label unless it is only marks.
  void skip_heading();
  /// The same, for a heading that the reader has learnt from.
  void take_heading();
  /// Also for the end of the input. Forgets the label.
  void end_deal();

  void set_label(std::string_view typed);
  std::string take_label() { return std::exchange(label_, {}); }

  /// See `Input`. The line is the next one.
  bool line_has_arrived();
  void stop_waiting() { input_.stop_waiting(); }

  /// Whether the line has a comment, once its words have been asked for.
  bool line_has_comment() const { return line_.has_comment; }
  /// Where the line has a `#` with nothing after it.
  std::optional<Place> bare_hash() const { return line_.bare_hash; }
  /// For an error about missing values: where a comment such as a spreadsheet's "#N/A" may have
  /// hidden some, if there has been one since that place, and otherwise nothing.
  std::string comment_hint(Place since) const;
  /// The first word or comment of the whole input, once there has been one.
  std::optional<Place> first_text() const { return first_text_; }

  /// For a reading that may well be wrong, unless it is only a note.
  void warn(Place place, std::string_view cause, Warning kind = Warning::doubt) const;
  void note(Place place, std::string_view cause) const { warn(place, cause, Warning::note); }
  void tell(const Remark& remark) const {
    warn(remark.place, remark.words, remark.is_doubt ? Warning::doubt : Warning::note);
  }
  [[noreturn]] void fail(Place place, std::string_view cause) const;

  /// For readers of clean input: text that starts at a line's start, or nothing in mid-line.
  std::string_view unread_lines();
  /// Where that text starts in the source; see `Input::offset`.
  std::optional<std::uint64_t> offset() const { return input_.offset(); }
  /// Passes over whole deals of that text, or of the source beyond it.
  void skip_lines(std::size_t bytes, std::uint64_t lines);

 private:
  struct LineState {
    bool ended = false;
    bool begun = false;
    bool in_quotes = false;
    bool has_words = false;
    bool has_comment = false;
    int cell = 0;
    int shown = 0;
    char32_t last = 0;
    Gap gap = {};
    std::string typed = {};
    std::optional<Place> bare_hash = {};
  };

  struct Character {
    char32_t code;
    Kind kind;
  };

  Decoded decode_beyond_ascii();
  /// The end of the input reads as a line end.
  Character take_character();
  void finish_line_end();
  void scan();
  void scan_separator(char32_t typed, Kind kind);
  void scan_comment(Place hash);
  void finish_word();
  void set_fault(Place place, std::string_view cause);

  Input input_;
  Place place_;
  bool expects_boards_ = false;
  int lists_ = 0;
  int open_list_ = 0;
  bool after_carriage_return_ = false;
  LineState line_{.ended = true};
  Word word_;
  std::vector<Word> words_;
  std::string label_;
  SkippedText skipped_;
  std::optional<Place> first_text_;
  std::optional<Place> last_comment_;
  /// Found while looking ahead, and thrown only once the deals before it have been answered.
  std::optional<InputError> fault_;
};

}  // namespace cardsmith::text
