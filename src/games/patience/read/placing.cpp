// The position that the runs of a board stand for, in one game.
#include <functional>

#include "cardsmith/cards/names.hpp"
#include "games/patience/read/tally.hpp"
#include "games/patience/words.hpp"
#include "text/grid.hpp"

namespace cardsmith::patience {
namespace {

/// The runs of the table, without the dashes that only start the items of a list.
Runs lines_of(const Shape& shape, const Runs& runs) {
  Runs lines;
  Mark heading = Mark::none;
  bool are_bullets = true;
  bool are_full = true;
  for (const Run& run : runs) {
    if (run.part != Part::table || (run.mark == Mark::stranger && run.count() == 0)) continue;
    const Mark mark = run.is_json() && run.mark == Mark::table ? Mark::columns : run.mark;
    const bool is_heading = run.size() == 0 && run.mark < Mark::column;
    if (is_heading || run.is_json()) heading = mark;
    if (is_heading) continue;
    const std::size_t row = std::min(lines.size(), shape.lengths.size() - 1);
    are_full &= run.size() == (shape.in_rows ? shape.lengths[row] : std::ssize(shape.lengths));
    are_bullets &= run.starts_with_dash() || run.count() == 0;
    lines.emplace_back(run).mark = mark == Mark::none ? heading : mark;
  }
  are_bullets &= !shape.in_rows || std::ssize(lines) >= shape.lines();
  for (Run& line : lines) {
    if (are_bullets && !are_full && line.starts_with_dash() && line.size() > 1)
      line.entries.erase(line.entries.begin());
  }
  return lines;
}

bool is_pack(const Runs& runs) {
  const auto has_say = [](const Run& run) { return run.count() > 0 || run.is_label(); };
  return runs.back().size() > kCards / 2 && std::none_of(runs.begin(), runs.end() - 1, has_say);
}

class Placing {
 public:
  Placing(const Shape& shape, Runs runs) : shape_(shape), runs_(std::move(runs)) {
    stop_if(shape.has_base_rank() && !base_in(runs_) && !is_pack(runs_), start(),
            "\"Base:\" must give the rank that starts the homes");
    if (const auto& twin = tally_.repeat) {
      const int copies = shape.cards().count(*twin->card);
      stop_if(copies != 1, twin->place, "this is one {} too many, since the game has {}{}",
              rank_first(*twin->card), copies, lack());
      throw Remark(twin->place, "{} appears twice, first on line {}{}", rank_first(*twin->card),
                   place_of(*twin->card).line, lack());
    }
    unnamed_ = tally_.missing();
    for (Run& run : runs_) {
      stop_if(run.part != Part::table && runs_.find(run.part) != &run, run.label.place,
              "{} names a pile again", run.label.quoted());
      for (text::Word& entry : run.entries) {
        if (entry.text == "?") name_unknown(entry, run.part);
        if (entry.is_face_down && entry.card && run.part == Part::table)
          face_down_.set(*entry.card, !shape.hides_covered_cards);
      }
    }
    lines_ = lines_of(shape, runs_);
  }

  /// A deal if it can be one. If not, something must show that the game is in progress.
  Reading reading(bool in_progress) {
    const bool has_dash = lines_.any(std::mem_fn(&Run::has_dash));
    const bool has_colon = lines_.any([](const Run& line) { return line.label.text == ":"; });
    const bool has_gone = in_progress || runs_.has(Part::gone);
    const bool has_begun = has_gone || runs_.has(Part::waste);
    const bool has_homes = runs_.has(Part::home) || runs_.has(Part::cells);
    const bool has_top = shape_.foundation == Foundation::empty && count(Part::home) == 1;
    const bool is_marked = has_begun || has_dash || has_top || (shape_.builds() && has_homes) ||
                           (shape_.is_open() && has_colon);
    try {
      is_pack(runs_) ? read_pack(runs_.back()) : read_deal(is_marked);
    } catch (Remark& misfit) {
      if (misfit.place.line < start().line) misfit.place = start();
      misfit.words += fmt::format("{}. {}", lack(), boards_in_words(shape_));
      if (!is_marked &&
          ((face_down_.empty() && !found_.unknown) || !shape_.builds() || !lack().empty()))
        throw;
      read_progress(!shape_.builds() && (has_gone || has_dash) && count(Part::gone) == 0);
      if (!is_marked && misplaced(shape_, found_.board.position)) throw;
    }
    if (runs_.has(Part::pass)) read_pass(runs_.of(Part::pass), has_begun || !found_.is_deal());
    return found_;
  }

 private:
  int count(Part part) const { return runs_.of(part).count(); }
  text::Place start() const { return runs_[0].label.place; }
  text::Place place_of(Card card) const { return tally_.places[card.index()]; }
  std::string lack() const {
    const CardSet missing = tally_.missing().faces();
    if (tally_.unknown > 0 && !missing.empty())
      return fmt::format(", and {} cannot be found, so a count may be wrong",
                         text::counted(tally_.missing().size(), "card"));
    return missing.empty() ? "" : ", and " + text::describe_missing(missing);
  }

  void name_unknown(text::Word& entry, Part part) {
    // The card that always starts the foundation can only be among those that are gone.
    const WideCardSet left = part == Part::gone ? tally_.left : tally_.missing();
    stop_if(left.empty(), entry.place, "there are more cards than the game has");
    stop_if(part == Part::home && shape_.builds(), entry.place, "a card at home must be named");
    entry.card = tally_.take(*left.first(), entry.place);
    if (part == Part::gone) return;
    if (!found_.unknown) found_.unknown = entry.place;
    found_.board.unnamed = unnamed_;
  }

  void read_pack(const Run& line) {
    require_cards(line, "the line", shape_.description.cards());
    stop_if(line.has_groups || line.is_label(), start(),
            "the one line has a label or groups of cards, so it is not a pack");
    const Pile cards = cards_in(line.entries);
    const bool is_digits = line.mark == Mark::digits;
    const Shape way = is_digits ? shape_.dealt(Description::Dealing::from_left) : shape_;
    found_.board.position = dealt_from_packs(way, {cards.rbegin(), cards.rend()});
    if (!is_digits) found_.kind = Reading::Kind::pack;
  }

  /// What follows the rows of a deal needs no labels.
  Runs rows_above(Run& talon, Run& home) const {
    Runs rows;
    for (const Run& line : lines_) {
      const bool is_row = rows.size() < shape_.lengths.size();
      const bool founds = !is_row && shape_.has_foundation() && home.size() + talon.size() == 0 &&
                          (line.size() == 1 || line.size() > shape_.talon());
      if (founds) home.entries = {line.entries[0]};
      if (!is_row) talon.extend(text::Words(line.entries).subspan(founds ? 1 : 0));
      if (is_row && line.count() > 0) rows.push_back(line);
    }
    return rows;
  }

  void read_deal(bool is_marked) {
    Run talon = runs_.of(Part::talon);
    Run home = runs_.of(Part::home);
    const Runs lines = shape_.in_rows ? rows_above(talon, home) : lines_;
    const Sketch table = dealt_table(shape_, lines, is_marked, found_.remarks);
    if (const std::optional<Card> base = shape_.base) {
      if (home.count() == 0 && tally_.left.contains(*base)) home.entries = {{"", {}, {}, base}};
      stop_if(cards_in(home.entries) != Pile{*base}, place_of(*base),
              "{} must start the foundation", rank_first(*base));
    }
    if (shape_.has_foundation())
      require_cards(home, "the foundation", shape_.foundation == Foundation::dealt ? 1 : 0);
    require_cards(talon, "the talon", shape_.talon());
    stop_if(!lack().empty(), start(), "there are too few cards");
    WideCardSet dealt_down;
    for (const Place& place : shape_.places) {
      const Card card = *table[place.line][place.index];
      dealt_down.set(card, place.is_face_down);
      stop_if(!face_down_.empty() && !unnamed_.contains(card) &&
                  face_down_.contains(card) != place.is_face_down,
              place_of(card), "{} is dealt face {} be in brackets", rank_first(card),
              place.is_face_down ? "down, so it should" : "up, so it should not");
    }
    compose(table, talon, home, dealt_down);
  }

  void read_progress(bool may_be_short) {
    found_.remarks.clear();
    found_.kind = lack().empty() ? Reading::Kind::position : Reading::Kind::short_position;
    const Sketch table = table_in_progress(shape_, lines_, found_.remarks);
    if (!may_be_short && !lack().empty())
      throw Remark(start(), "there are too few cards{}. {}", lack(), boards_in_words(shape_));
    const Run talon = runs_.of(Part::talon);
    require_cards(talon, "the talon", talon.number.value_or(talon.count()));
    stop_if(shape_.has_foundation() && runs_.of(Part::home).size() == 0, start(),
            "the foundation's top card is missing, after \"Foundations:\"");
    compose(table, talon, runs_.of(Part::home), face_down_ | unknown_face_down(table));
    // People leave out the last columns of an open game if they are empty, and so does PySolFC.
    const int fewer =
        shape_.in_rows || table.size() != lines_.size() ? 0 : shape_.lines() - lines_.size();
    if (!table.empty() &&
        (shape_.is_open() ? fewer == 1 && runs_.of(Part::cells).label.text != "FC:" : fewer > 0))
      found_.remarks.add(start(), "the table ends after column {}; write - for each empty one",
                         table.size());
    if (const auto card = misplaced(shape_, found_.board.position);
        card && shape_.has_face_down_cards())
      found_.remarks.add(place_of(*card), "no play puts {} there; a face-down card needs < >",
                         rank_first(*card));
  }

  /// A "??" needs no brackets, if no card that is face up lies under it.
  WideCardSet unknown_face_down(const Sketch& table) const {
    WideCardSet cards;
    for (const auto& line : shape_.has_face_down_cards() ? table : Sketch()) {
      for (std::size_t at = 0; at + 1 < line.size() && line[at]; ++at) {
        if (!(unnamed_ | face_down_).contains(*line[at])) break;
        cards.set(*line[at]);
      }
    }
    return cards;
  }

  void compose(const Sketch& table, const Run& talon, const Run& home,
               const WideCardSet& down) try {
    const Run cells = runs_.of(Part::cells);
    Position beside{.talon = cards_in(talon.entries),
                    .waste = cards_in(runs_.of(Part::waste).entries),
                    .cells = text::fields_of(cells.label, cells.entries, shape_.cells),
                    .reserve = cards_in(runs_.of(Part::reserve).entries),
                    .base = tally_.base};
    if (shape_.has_foundation() && home.count() > 0) beside.top = cards_in(home.entries).back();
    for (const Card card : down.cards()) beside.set_face_down(card);
    found_.board.position = composed(shape_, table, beside);
  } catch (const BadPosition& flaw) {
    throw Remark(flaw.card ? place_of(*flaw.card) : start(), "{}", flaw.what());
  }

  void read_pass(const Run& run, bool counts) {
    if (!counts || shape_.talon() == 0)
      return found_.remarks.add(run.label.place, "{} was taken for a title", run.label.quoted());
    const int passes = shape_.description.passes;
    stop_if(run.number < 1 || run.number > passes, run.label.place, "these rules have no {}",
            run.label.quoted());
    found_.board.is_redealt = run.number > 1;
    if (passes < Description::kAnyPasses) found_.board.position.redeals = *run.number - 1;
  }

  const Shape& shape_;
  Runs runs_;
  Tally tally_{shape_, runs_};
  Runs lines_;
  WideCardSet unnamed_;
  WideCardSet face_down_;
  Reading found_;
};

/// Gives each run its part in this game. Solvitaire's JSON deals its stock from the end, and gives
/// a face-down card a small suit.
Runs in_game(const Shape& shape, Runs runs) {
  const bool is_solvitaires =
      runs.any([](const Run& run) { return run.label.text == "tableau piles :"; });
  for (Run& run : runs) {
    const Part part = std::exchange(run.part, part_in(shape, run.part));
    if (part != Part::table && run.part == Part::table) run.mark = Mark::stranger;
    if (is_solvitaires && part == Part::talon) std::reverse(run.entries.begin(), run.entries.end());
    for (text::Word& entry : run.entries)
      entry.is_face_down |=
          is_solvitaires && shape.has_face_down_cards() && text::is_lower(entry.text.back());
  }
  return runs;
}

}  // namespace

/// A pile may go on in the lines below its label. It takes as few of them as it can.
Reading reading_of(const Shape& shape, Runs runs, bool in_progress) {
  runs = in_game(shape, std::move(runs));
  const auto may_go_on = [&](const Run& pile, const Run& next) {
    const bool has_room = pile.part <= Part::waste && pile.count() + next.count() <= shape.talon();
    return pile.part != Part::table && pile.part < Part::pass && next.part == Part::table &&
           next.mark == Mark::none && (pile.size() == 0 || pile.part == Part::gone || has_room);
  };
  Reading fault{Reading::Kind::none};
  Remarks joins;
  while (!runs.empty()) {
    const bool has_all_lines = lines_of(shape, runs).size() == shape.lengths.size();
    try {
      Reading found = Placing(shape, runs).reading(in_progress);
      if (!found.is_deal()) found.remarks.insert(found.remarks.end(), joins.begin(), joins.end());
      if (found.is_deal() || joins.empty() || has_all_lines) return found;
    } catch (const Remark& remark) {
      if (fault.remarks.empty() || has_all_lines) fault.remarks = {{remark}};
    }
    const auto pile = std::adjacent_find(runs.begin(), runs.end(), may_go_on);
    if (pile == runs.end()) break;
    if (pile->size() > 0 || pile[1].count() == 0)
      joins.add(pile[1].label.place, "this line was added to {}", pile->label.quoted());
    pile->extend(pile[1].entries);
    runs.erase(pile + 1);
  }
  return fault;
}

}  // namespace cardsmith::patience
