#include "text/tokenizer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::text {
namespace {

constexpr int kMost = 1 << 20;  // so that no count overflows

/// Only none, one and several matter, and an endless gap must not overflow.
void count(int& tally) { tally = std::min(tally + 1, 2); }

/// A program's list or a sentence may put marks around a card.
std::string_view without_marks(std::string_view word) {
  const auto is_mark = [](char c) { return c == '\'' || c == '(' || c == ')' || c == '.'; };
  while (!word.empty() && is_mark(word.front())) word.remove_prefix(1);
  while (!word.empty() && is_mark(word.back())) word.remove_suffix(1);
  return word;
}

/// Whether a value starts straight after a colon, as in "Home:TH" or "**Home:**TH".
bool ends_label(std::string_view word, char32_t next) {
  const std::size_t last = word.find_last_not_of(kLabelMarks);
  return last != std::string_view::npos && word[last] == ':' && next != U':' &&
         std::find(kLabelMarks.begin(), kLabelMarks.end(), next) == kLabelMarks.end();
}

}  // namespace

bool Tokenizer::next_line() {
  if (fault_) throw InputError(*fault_);
  line_ = {};
  if (input_.pending().empty()) input_.fill();
  finish_line_end();
  line_.ended = input_.pending().empty() && !input_.fill();
  return !line_.ended;
}

Words Tokenizer::words() {
  while (!line_.ended && words_.size() < kLookahead) scan();
  return words_;
}

void Tokenizer::drop(std::size_t count) {
  words_.erase(words_.begin(), words_.begin() + static_cast<std::ptrdiff_t>(count));
  line_.begun = line_.begun || count > 0;
}

void Tokenizer::skip(std::size_t count) {
  for (const Word& word : Words(words_).first(count)) {
    for (const char32_t character : characters_of(word.text + ' '))
      skipped_.add(character, word.place);
  }
  drop(count);
}

void Tokenizer::skip_heading() {
  if (input_.source().on_heading && !words_.empty()) input_.source().on_heading(words_[0].place);
  take_heading();
}

void Tokenizer::take_heading() {
  const auto is_marks = [](const Word& word) {
    return word.text.find_first_not_of("-=*_~`:") == std::string::npos;
  };
  if (!std::all_of(words_.begin(), words_.end(), is_marks)) set_label(line_.typed);
  if (line_.has_words) line_.bare_hash.reset();  // "Deal #" closes nothing
  while (!words().empty()) skip(words_.size());
}

void Tokenizer::end_deal() {
  label_.clear();
  const SkippedText skipped = std::exchange(skipped_, {});
  if (!skipped.may_hold_a_deal()) return;
  warn(skipped.first(), fmt::format("the text from here to the end of line {} was skipped as "
                                    "headings or comments, but is long enough to hold a deal",
                                    skipped.last().line));
}

bool Tokenizer::line_has_arrived() { return !unread_lines().empty() && input_.line_has_arrived(); }

void Tokenizer::set_label(std::string_view typed) {
  constexpr std::string_view kPadding = " ,;";
  typed.remove_prefix(std::min(typed.find_first_not_of(kPadding), typed.size()));
  typed = typed.substr(0, typed.find_last_not_of(kPadding) + 1);
  const bool one_quoted_cell = typed.starts_with('"') && typed.find('"', 1) == typed.size() - 1;
  label_ = one_quoted_cell ? typed.substr(1, typed.size() - 2) : typed;
}

std::string Tokenizer::comment_hint(Place since) const {
  if (!last_comment_ || last_comment_->line < since.line) return "";
  return fmt::format("; the # on line {} starts a comment", last_comment_->line);
}

void Tokenizer::warn(Place place, std::string_view cause, Warning kind) const {
  if (input_.source().on_warning) return input_.source().on_warning(place, cause, kind);
  input_.source().warn(located(input_.source().name, place, fmt::format("warning: {}", cause)));
}

void Tokenizer::fail(Place place, std::string_view cause) const {
  // A fault cut this line short, so it is the likelier cause of whatever looks wrong.
  throw fault_.value_or(InputError(input_.source().name, place, cause));
}

std::string_view Tokenizer::unread_lines() {
  if (!line_.ended || !words_.empty() || fault_) return {};
  input_.top_up();
  finish_line_end();
  return input_.pending();
}

// A carriage return ends its line at once, with no wait to see whether a line feed follows.
void Tokenizer::finish_line_end() {
  if (input_.pending().empty()) return;
  if (std::exchange(after_carriage_return_, false) && input_.pending()[0] == '\n')
    input_.consume(1);
}

void Tokenizer::skip_lines(std::size_t bytes, std::uint64_t lines) {
  if (bytes == 0) return;
  input_.consume(bytes);
  place_.line += lines;
  line_.bare_hash.reset();
  end_deal();
}

Decoded Tokenizer::decode_beyond_ascii() {
  while (true) {
    const Decoded next = first_character(input_.pending());
    if (!next.cut_short || !input_.fill()) return next;
  }
}

inline Tokenizer::Character Tokenizer::take_character() {
  if (input_.pending().empty() && !input_.fill()) return {U'\n', Kind::line_end};
  const auto first = static_cast<unsigned char>(input_.pending()[0]);
  const auto [code, bytes, cut_short] = first < 0x80 ? Decoded{first, 1} : decode_beyond_ascii();
  input_.consume(bytes);
  after_carriage_return_ = code == U'\r';
  const Kind kind = kind_of(code);
  if (kind == Kind::line_end) {
    place_ = {place_.line + 1, 1};
  } else if (kind != Kind::invisible) {
    ++place_.column;
  }
  return {code, kind};
}

void Tokenizer::scan() {
  const Place place = place_;
  const auto [typed, kind] = take_character();
  if (kind == Kind::invisible) return;
  if (kind == Kind::control) {
    return set_fault(place,
                     fmt::format("this is not plain text: it holds the control code 0x{:02X}",
                                 static_cast<unsigned>(typed)));
  }
  if (typed == U']' && line_.last == U'[' && expects_boards_) word_ = {"-", place};
  if (kind != Kind::blank) line_.last = typed;
  line_.shown = std::min(kind == Kind::tab ? line_.shown / 8 * 8 + 8 : line_.shown + 1, kMost);
  if (kind != Kind::letter || (expects_boards_ && ends_label(word_.text, typed))) finish_word();
  if (kind == Kind::hash) return scan_comment(place);
  if (kind == Kind::line_end) {
    line_.ended = true;
    return;
  }
  if (line_.typed.size() < kLongestWord) {
    append_utf8(line_.typed, kind == Kind::blank || kind == Kind::tab ? U' ' : typed);
  }
  if (kind == Kind::letter) {
    if (word_.text.empty()) {
      word_.place = place;
      word_.shown_at = line_.shown;
    }
    word_.width = static_cast<int>(place_.column - word_.place.column);
    append_utf8(word_.text, narrowed(typed));
    if (word_.text.size() <= kLongestWord) return;
    return set_fault(word_.place, fmt::format("a word is longer than {} bytes", kLongestWord));
  }
  scan_separator(typed, kind);
}

void Tokenizer::scan_separator(char32_t typed, Kind kind) {
  const bool is_bar = typed == U'|' && (line_.has_words || line_.gap.brackets > 0);
  if (is_bar || kind == Kind::comma || kind == Kind::tab || kind == Kind::semicolon)
    line_.cell = std::min(line_.cell + 1, kMost);
  if (typed == U'[') line_.cell = 0;
  if (typed == U'[') open_list_ = lists_ = lists_ % kMost + 1;
  if (typed == U']') open_list_ = 0;
  count(line_.gap.characters);
  if (kind == Kind::comma) count(line_.gap.commas);
  if (kind == Kind::tab) count(line_.gap.tabs);
  if (kind == Kind::semicolon) count(line_.gap.semicolons);
  if (kind == Kind::bracket) count(line_.gap.brackets);
  if (kind == Kind::quote) line_.in_quotes = !line_.in_quotes;
  line_.gap.quoted = line_.in_quotes;
}

void Tokenizer::scan_comment(Place hash) {
  const bool follows_title = !words_.empty() && !words_.back().card && !words_.back().has_digit();
  bool has_text = false;
  std::string comment = "#";
  for (Character next = take_character(); next.kind != Kind::line_end; next = take_character()) {
    if (next.kind == Kind::invisible) continue;
    if (next.code == U':' && follows_title && has_text &&
        comment.find_first_not_of("0123456789", 1) == std::string::npos) {
      word_ = {comment + ':', hash};  // "Deal #2:" is a title, and cards may follow it
      line_.typed += word_.text;
      return finish_word();
    }
    has_text = has_text || next.kind == Kind::letter || next.kind == Kind::bracket ||
               next.kind == Kind::hash || next.kind == Kind::control;
    if (has_text) skipped_.add(next.code, hash);
    if (comment.size() < kLongestWord)
      append_utf8(comment, next.kind == Kind::tab ? U' ' : next.code);
  }
  line_.ended = true;
  if (is_digit(comment[1])) line_.typed += comment;
  const std::size_t title = comment.find_first_not_of("# ");
  if (!line_.has_words && comment[1] == '#' && title != std::string::npos)
    set_label(comment.substr(title));
  line_.has_comment = true;
  (has_text ? last_comment_ : line_.bare_hash) = hash;
  if (has_text && !first_text_) first_text_ = hash;
}

void Tokenizer::finish_word() {
  if (word_.text.empty()) return;
  if (!first_text_) first_text_ = word_.place;
  const std::string_view name = without_marks(word_.text);
  word_.is_face_down = expects_boards_ && name.starts_with('<') && name.ends_with('>');
  word_.card = parse_card(word_.is_face_down ? name.substr(1, name.size() - 2) : name);
  word_.before = line_.has_words ? line_.gap : Gap{};
  word_.is_quoted = line_.in_quotes;
  word_.cell = line_.cell;
  word_.list = open_list_;
  line_.gap = {};
  line_.has_words = true;
  words_.push_back(std::move(word_));
  word_.text.clear();
}

void Tokenizer::set_fault(Place place, std::string_view cause) {
  fault_.emplace(input_.source().name, place, cause);
  line_.ended = true;
}

}  // namespace cardsmith::text
