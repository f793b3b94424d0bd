// Reads decks for Clock Patience. docs/clock.md and docs/input.md list the forms.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "games/clock/pile_labels.hpp"

namespace cardsmith::clock {

class Reader {
 public:
  explicit Reader(text::Source source, Order order = Order::bottom)
      : tokens_(std::move(source)), labels_(tokens_, order) {}
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  /// The next deck, or nothing at the closing `#` or the end, after which it is not called again.
  /// Throws InputError.
  std::optional<text::Labelled<Deck>> next();

  /// Lets a faster reader take clean decks from the front of this text, and say what it took.
  std::string_view unread_lines() {
    return at_closing_hash() || !labels_.is_plain() ? "" : tokens_.unread_lines();
  }
  std::optional<std::uint64_t> offset() const { return tokens_.offset(); }
  void skip(std::size_t bytes, std::uint64_t lines, std::uint64_t decks);

 private:
  struct Partial;

  bool at_closing_hash() const { return decks_ > 0 && tokens_.bare_hash(); }
  bool drop_answer();
  void start_line(Partial& deck);
  void warn_about_the_rest();
  void take_cards(Partial& deck);
  [[noreturn]] void reject(const Partial& deck, std::string_view cut_by = "");

  text::Tokenizer tokens_;
  PileLabels labels_;
  std::uint64_t decks_ = 0;
};

}  // namespace cardsmith::clock
