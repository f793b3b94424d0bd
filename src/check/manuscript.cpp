#include "check/manuscript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "cardsmith/cards/lower_case.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::check {
namespace {

constexpr std::size_t kLargestExample = std::size_t{1} << 20;

class LineReader {
 public:
  explicit LineReader(text::Source source) : input_(std::move(source)) {}

  /// A line that no example could hold is cut short.
  std::optional<Line> next() {
    if (std::exchange(after_carriage_return_, false) && has_more() && input_.pending()[0] == '\n')
      input_.consume(1);
    if (!has_more()) return std::nullopt;
    Line line{++count_, ""};
    while (has_more()) {
      const std::string_view pending = input_.pending();
      const std::size_t end = pending.find_first_of(std::string_view("\r\n\0", 3));
      if (line.text.size() <= kLargestExample) line.text += pending.substr(0, end);
      input_.consume(end == std::string_view::npos ? pending.size() : end + 1);
      if (end == std::string_view::npos) continue;
      if (pending[end] == '\0') {
        throw text::InputError(input_.source().name, {count_, 1},
                               "this is not plain text: save the manuscript as text or Markdown");
      }
      after_carriage_return_ = pending[end] == '\r';
      break;
    }
    return line;
  }

 private:
  bool has_more() { return !input_.pending().empty() || input_.fill(); }

  text::Input input_;
  std::uint64_t count_ = 0;
  bool after_carriage_return_ = false;
};

struct Fence {
  std::uint64_t line;
  std::string marks;
  std::string info;
  /// How many block quotes it is in.
  std::ptrdiff_t quotes;

  bool opens_example() const {
    const std::vector<std::string> words = text::split_words(info);
    return !words.empty() && in_lower_case(words[0]).starts_with("cardsmith");
  }
  bool could_underline() const { return marks[0] == '~' && text::split_words(info).empty(); }
  bool could_close(const Fence& open) const { return marks.starts_with(open.marks); }
};

/// Pandoc's "{.cardsmith .golf rules=classic #id}" gives "cardsmith golf --rules=classic". Any
/// other text is kept.
std::string from_attributes(const std::string& info) {
  std::string bare;
  for (bool is_quoted = false; const char c : info) {
    is_quoted = is_quoted != (c == '"');
    if (c != '{' && c != '}' && c != '"') bare += is_quoted && c == ' ' ? '_' : c;
  }
  std::vector<std::string> words = text::split_words(bare);
  std::erase_if(words, [](const std::string& word) {
    return word[0] == '#' || text::is_among(word.substr(0, word.find('=')),
                                            ".numberLines .number-lines startFrom caption title");
  });
  const auto ours = std::find_if(words.begin(), words.end(), [](const std::string& word) {
    return text::is_among(in_lower_case(word), ".cardsmith cardsmith");
  });
  if (info.find('{') == std::string::npos || ours == words.end()) return info;
  words.erase(ours);
  std::string plain = "cardsmith";
  for (std::string& word : words) {
    const bool is_class = word.size() > 1 && word[0] == '.' && word[1] != '.' && word[1] != '/';
    if (is_class) word.erase(0, 1);
    const bool needs_dashes = &word != words.data() && word[0] != '-' &&
                              (is_class || word.find('=') != std::string::npos);
    plain += (needs_dashes ? " --" : " ") + word;
  }
  return plain;
}

/// It may be indented, quoted, or an item of a list.
std::optional<Fence> fence_in(const Line& line) {
  const std::string& text = line.text;
  const std::size_t start = text.find_first_of("`~");
  if (start == std::string::npos) return std::nullopt;
  const std::size_t end = std::min(text.find_first_not_of(text[start], start), text.size());
  if (end - start < 3 || (text[start] == '`' && text.find('`', end) != std::string::npos))
    return std::nullopt;
  const std::string_view before = std::string_view(text).substr(0, start);
  for (const std::string& word : text::split_words(before)) {
    const bool is_lettered = word.size() == 2 && (word[1] == '.' || word[1] == ')');
    if (word.find_first_not_of(">-*+:0123456789.)") != std::string::npos && !is_lettered &&
        word != "\u2022")
      return std::nullopt;
  }
  return Fence{line.number, text.substr(start, end - start), from_attributes(text.substr(end)),
               std::count(before.begin(), before.end(), '>')};
}

/// Follows Markdown, so an example inside a longer fence is only shown, and is not one. But a fence
/// that was left open must hide no example.
class BlockFinder {
 public:
  explicit BlockFinder(const Visitor& visit) : visit_(visit) {}

  void take(Line line) {
    const std::optional<Fence> fence = fence_in(line);
    const bool follows_text = std::exchange(was_text_, !fence && !line.text.empty());
    const bool is_level = fence && open_ && fence->could_close(*open_);
    if (is_level && text::split_words(fence->info).empty()) {
      if (first_hidden_ && text::split_words(open_->info).empty())
        visit_.hidden_example(*first_hidden_, open_->line);
      return close();
    }
    if (is_level && (example_ || fence->opens_example())) cut_short();
    if (example_) return add(std::move(line));
    visit_.other_line(line);
    if (!open_)
      return open(fence && fence->could_underline() && follows_text ? std::nullopt : fence);
    if (fence && fence->opens_example() && !first_hidden_) first_hidden_ = fence->line;
  }

  void cut_short() {
    if (example_) {
      example_->fault = fmt::format("this example has no closing {}", open_->marks);
    } else if (first_hidden_) {
      visit_.example(
          {.opening = {*first_hidden_, ""},
           .fault = fmt::format("this example is inside the block that starts on line {}, which "
                                "has no closing {}",
                                open_->line, open_->marks)});
    }
    close();
  }

 private:
  void open(const std::optional<Fence>& fence) {
    open_ = fence;
    bytes_ = 0;
    if (fence && fence->opens_example()) example_ = Block{{fence->line, fence->info}};
  }

  void add(Line line) {
    bytes_ += line.text.size() + 1;
    if (bytes_ > kLargestExample) {
      example_->fault = "this example is longer than 1 MB";
      return;
    }
    for (auto quotes = open_->quotes; quotes > 0; --quotes) {
      const std::size_t mark = line.text.find_first_not_of(" \t");
      if (mark != std::string::npos && line.text[mark] == '>') line.text.erase(0, mark + 1);
    }
    example_->lines.push_back(std::move(line));
  }

  void close() {
    if (example_) visit_.example(*example_);
    example_.reset();
    open_.reset();
    first_hidden_.reset();
  }

  const Visitor& visit_;
  std::optional<Fence> open_;
  std::optional<Block> example_;
  std::optional<std::uint64_t> first_hidden_;
  std::size_t bytes_ = 0;
  bool was_text_ = false;
};

}  // namespace

void read_manuscript(text::Source source, const Visitor& visit) {
  LineReader lines(std::move(source));
  BlockFinder finder(visit);
  while (std::optional<Line> line = lines.next()) finder.take(std::move(*line));
  finder.cut_short();
}

}  // namespace cardsmith::check
