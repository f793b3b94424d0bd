// Finds where each board starts and ends.
#include "games/patience/read/reader.hpp"

#include "games/patience/read/answers.hpp"
#include "games/patience/read/tally.hpp"
#include "games/patience/words.hpp"

namespace cardsmith::patience {
namespace {

/// The runs of one board.
class Gathering {
 public:
  Gathering(text::Tokenizer& tokens, const Shape& shape, const ReadOptions& options,
            std::uint64_t number)
      : tokens_(tokens), shape_(shape), options_(options), number_(number) {
    while (!is_full()) {
      std::optional<WrittenLine> line = next_line();
      if (!line || starts_another(line->runs[0])) break;
      take(std::move(*line));
    }
  }

  bool has_cards() const {
    return tally_->unknown > 0 ||
           tally_->missing().size() + (shape_.base ? 1 : 0) < shape_.description.cards();
  }

  Reading reading() {
    Reading found = reading_of(shape_, runs, options_.in_progress);
    if (!found.is_deal() && take_what_follows())
      found = reading_of(shape_, runs, options_.in_progress);
    const bool is_deal = found.is_deal();
    const bool is_read = found.kind != Reading::Kind::none;
    for (const Run& run : runs) {
      const bool is_title = &run == runs.data() && (is_deal || run.label.has_digit());
      if (run.mark == Mark::stranger ? is_title : run.part == Part::table || is_pile(run)) continue;
      const Remark remark(run.label.place, "{} is not a label here", run.label.quoted());
      if (!is_read || (!is_deal && run.count() > 0)) refuse(remark);
      found.remarks.push_back(remark);
    }
    if (!is_read) refuse(found.remarks[0]);
    if (found.unknown && options_.unknown == Unknown::refused)
      tokens_.fail(*found.unknown, fmt::format("in board {}, every card must be known; advise and "
                                               "play take a board with unknown cards",
                                               number_));
    if (found.kind == Reading::Kind::short_position && skipped_)
      refuse({skipped_->place, "a card may have been left out"});
    if (!is_deal && misplaced(shape_, found.board.position) && !other_game().empty())
      refuse({runs[0].label.place, "no play could lead to this table"});
    return found;
  }

  Runs runs;
  std::string title;

 private:
  bool is_pile(const Run& run) const { return part_in(shape_, run.part) != Part::table; }
  bool has(Part part) const {
    return runs.any([&](const Run& run) { return part_in(shape_, run.part) == part; });
  }
  bool repeats(const Run& run) const { return is_pile(run) && has(part_in(shape_, run.part)); }

  bool is_full() const {
    if (shape_.has_foundation() && has(Part::gone) && !has(Part::home)) return false;
    if (shape_.has_base_rank() && !base_in(runs)) return false;
    return tally_->missing().empty() || tally_->left.size() <= tally_->unknown ||
           tally_->written >= shape_.description.cards();
  }

  /// The next line that is not a heading. Its words stay with the tokenizer until it is taken.
  std::optional<WrittenLine> next_line() {
    while (!tokens_.words().empty() || tokens_.next_line()) {
      if (number_ > 1 && !has_cards() && skip_answer(tokens_, shape_)) continue;
      const text::Words words = tokens_.words();
      WrittenLine line = line_of(words);
      if (!line.runs.empty()) return line;
      note_stray(line);
      if (!skipped_ && text::may_hold_cards(words, !runs.empty())) skipped_ = text::joined(words);
      if (words.empty() && !tokens_.line_has_comment() && !runs.empty())
        blank_lines_ = std::min(blank_lines_ + 1, kCards);
      after_gap_ = true;
      tokens_.skip_heading();
    }
    return std::nullopt;
  }

  /// A board that lacks a card must not take one from the next. That takes two signs, since each
  /// alone may be a doubled card or a blank line within the board.
  bool starts_another(const Run& run) const {
    if (!has_cards()) return false;
    if (is_pile(run))
      return repeats(run) &&
             (after_gap_ || runs.back().part == Part::table || runs[0].part == Part::table);
    const int used = text::count_of(run.entries, [&](const text::Word& word) {
      return word.card && word.text != "?" && !tally_->left.first_copy_of(*word.card);
    });
    const int spare = tally_->left.size() - run.count();
    return 2 * used > run.count() ? after_gap_ || spare < 0 : used > 0 && after_gap_ && spare <= 1;
  }

  void note_stray(const WrittenLine& line) const {
    if (line.stray)
      tokens_.note(line.stray->place,
                   line.stray->quoted() + " was not understood, so it was skipped");
  }

  void take(WrittenLine line) {
    if (line.fault) refuse(*line.fault);
    note_stray(line);
    const std::size_t words = tokens_.words().size();
    const bool is_title =
        line.runs[0].mark == Mark::ruler || (line.runs[0].part >= Part::pass && words == 2);
    text::skip_title(tokens_, line.title);
    is_title ? tokens_.take_heading() : tokens_.drop(words - line.title);
    for (Run& run : line.runs) take(std::move(run));
    after_gap_ = false;
  }

  void take(Run run) {
    constexpr int kMost = 500;
    const bool had_cards = has_cards();
    // What has no cards may be left over from the board before.
    const auto stale = [&](Run& old) { return old.part == Part::table || old.part == run.part; };
    if (!had_cards && (run.part != Part::table || runs.size() == kMost)) std::erase_if(runs, stale);
    // In JSON, a list may take any number of lines.
    const bool in_json = run.label.text.empty() && runs.any(std::mem_fn(&Run::is_json));
    const bool goes_on =
        in_json && run.list() > 0 && (is_pile(runs.back()) || runs.back().list() == run.list());
    if (goes_on) run.part = runs.back().part;
    tally_->add(run);
    if (has_cards() && !had_cards) title = tokens_.take_label();
    run.blank_lines_before = std::exchange(blank_lines_, 0);
    goes_on ? runs.back().extend(run.entries) : runs.push_back(std::move(run));
    if (shape_.has_base_rank() && is_pile(runs.back())) tally_.emplace(shape_, runs);
    if (runs.size() > kMost || runs.back().size() > kMost)
      refuse({runs[0].label.place, "the board is too long"});
  }

  /// Lines with no cards may follow the last card of a game in progress, if they are there already.
  bool take_what_follows() {
    bool took = false;
    const auto is_line = [](const Run& run) {
      return run.part == Part::table && run.mark != Mark::table && run.mark != Mark::columns;
    };
    while (tokens_.line_has_arrived() && tokens_.next_line()) {
      if (tokens_.words().empty() && runs.any(std::mem_fn(&Run::is_json))) continue;
      WrittenLine line = line_of(tokens_.words());
      const bool has_room = !shape_.is_open() || text::count_of(runs, is_line) < shape_.lines();
      const auto is_foreign = [&](const Run& run) {
        return run.count() > 0 || repeats(run) || (is_line(run) && !has_room);
      };
      if (line.runs.empty()) break;
      const Run& first = line.runs[0];
      if (!has_room && is_line(first) && first.count() == 0 && is_pile(runs[0]))
        tokens_.note(first.label.place, "the table above has no column left for this line");
      if (line.runs.any(is_foreign)) break;
      take(std::move(line));
      took = true;
    }
    return took;
  }

  [[noreturn]] void refuse(Remark fault) const {
    std::string hint = runs.empty() ? "" : tokens_.comment_hint(runs[0].label.place);
    if (skipped_ && skipped_->has_colon()) {
      fault = {skipped_->place, "{} was not understood", skipped_->quoted()};
    } else if (skipped_) {
      hint += fmt::format("; {} on line {} was not read as part of it", skipped_->quoted(),
                          skipped_->place.line);
    }
    fault.words.insert(std::min(fault.words.find(". A "), fault.words.size()), hint);
    tokens_.fail(fault.place, fmt::format("in board {}{}, {}", number_, other_game(), fault.words));
  }

  /// Names another game that the board is a deal of, or else a featured game that it is a whole
  /// position of. Almost any position would suit one of the rest.
  std::string other_game() const {
    std::string best;
    if (options_.game == nullptr || options_.game->fellows == nullptr) return best;
    for (const Listing& other : options_.game->fellows()) {
      if (other.name == options_.game->name) continue;
      const Shape& shape = other.usual().rules->shape();
      const Reading found = reading_of(shape, runs, false);
      if (found.kind == Reading::Kind::deal) return ", which looks like " + other.title;
      if (other.is_featured && found.kind == Reading::Kind::position && found.remarks.empty() &&
          !misplaced(shape, found.board.position))
        best = ", which looks like " + other.title;
    }
    return best;
  }

  text::Tokenizer& tokens_;
  const Shape& shape_;
  const ReadOptions& options_;
  std::uint64_t number_;
  std::optional<Tally> tally_{std::in_place, shape_, runs};
  int blank_lines_ = 0;
  bool after_gap_ = false;
  /// The first line that was skipped, though it may hold cards.
  std::optional<text::Word> skipped_;
};

}  // namespace

BoardReader::BoardReader(text::Source source, Shape shape, ReadOptions options)
    : tokens_(std::move(source)), shape_(std::move(shape)), options_(options) {
  tokens_.expect_boards();
}

std::optional<text::Labelled<Board>> BoardReader::next() {
  Gathering board(tokens_, shape_, options_, ++boards_);
  if (!board.has_cards()) {
    for (const Run& run : board.runs) {
      if (run.part == Part::pass || run.part == Part::base)
        tokens_.note(run.label.place, "this " + run.label.quoted() + " is not part of a board");
    }
    tokens_.end_deal();
    if (boards_ > 1 || !tokens_.first_text()) return std::nullopt;
    tokens_.fail(*tokens_.first_text(),
                 "there is text here but no board of " + deal_in_words(shape_));
  }
  Reading found = board.reading();
  if (found.kind == Reading::Kind::pack &&
      shape_.description.dealing == Description::Dealing::from_right &&
      !std::exchange(options_.knows_dealing, true))
    found.remarks.add(
        board.runs[0].label.place,
        "this pack was dealt from the right; for the other way, give --dealing from-left");
  for (const Remark& remark : found.remarks) tokens_.tell(remark);
  tokens_.end_deal();
  return text::Labelled<Board>{std::move(found.board), std::move(board.title)};
}

std::optional<text::Labelled<Position>> Reader::next() {
  std::optional<text::Labelled<Board>> read = BoardReader::next();
  if (!read) return std::nullopt;
  return text::Labelled<Position>{std::move(read->deal.position), std::move(read->label)};
}

}  // namespace cardsmith::patience
