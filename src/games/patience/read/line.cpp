// The labels and the entries of one line.
#include <array>

#include "cardsmith/cards/names.hpp"
#include "games/patience/read/steps.hpp"
#include "text/grid.hpp"
#include "text/heading.hpp"

namespace cardsmith::patience {
namespace {

using text::is_among, text::number_in, text::Word;

/// The run that a label starts, if the word names one. The lists follow `Mark` and `Part`.
std::optional<Run> labelled(const Word& word) {
  constexpr std::array kMarks{"table tableau", "columns", "row rows", "column pile fan"};
  constexpr std::array kParts{
      "talon stock deck",   "waste", "reserve", "foundation foundations founds home hole",
      "freecells cells fc", "gone",  "pass",    "base"};
  if (word.card) return std::nullopt;
  const std::string name = word.name();
  const auto is_it = [&](const char* names) { return is_among(name, names); };
  if (const std::size_t at = text::index_of(kMarks, is_it); at < kMarks.size())
    return Run{word, Part::table, Mark(at + 1)};
  const std::size_t at = text::index_of(kParts, is_it);
  return at < kParts.size() ? std::optional(Run{word, Part(at + 1)}) : std::nullopt;
}

/// Headings often start with these labels, so nothing may come between one and its colon.
bool is_common(const Word& word) {
  return is_among(word.name(), "deck reserve home hole gone pass base");
}

/// As in "H-3".
std::optional<Suit> home_of(const Word& word) {
  return word.after_first('-').empty() ? std::nullopt : parse_suit(word.before_first('-'));
}

/// How many cards "??", "<??>" or "??*16" stands for.
std::optional<int> unknown_cards_in(const Word& word) {
  if (word.text.find('?') == std::string::npos) return std::nullopt;
  Word bare = word;
  std::erase_if(bare.text, [](char c) { return c == '<' || c == '>'; });
  if (!is_among(bare.before_first('*'), "? ??")) return std::nullopt;
  if (bare.text.ends_with('?') && bare.text.size() <= 2) return 1;
  const std::string count = bare.after_first('*');
  if (count.empty() || count.find_first_not_of("0123456789") != std::string::npos)
    return std::nullopt;
  return std::min(number_in(count).value_or(kCardIndexes), kCardIndexes);
}

std::optional<Word> entry_of(Word word) {
  const std::string rank = home_of(word) ? word.after_first('-') : "";
  if (const auto top = parse_rank(rank)) word.card = Card(*home_of(word), *top);
  if (word.card || rank == "0" || is_among(word.name(), "-- null empty (empty)")) return word;
  if (unknown_cards_in(word)) word.card = Card();
  if (!word.card && !is_among(word.text, "- \u2013 \u2014")) return std::nullopt;
  word.text = word.card ? "?" : "-";
  return word;
}

bool is_entry(const Word& word) { return word.card || entry_of(word); }
bool names_card(const Word& word) {
  return word.card || (is_entry(word) && (home_of(word) || entry_of(word)->card));
}

/// How many of these words make a label: "Talon", "Pass: 2" or "Stock (16 cards):". It may be none.
std::size_t label_length(text::Words words) {
  const std::optional<Run> run = labelled(words[0]);
  if (!run) return 0;
  const std::size_t entry = text::index_of(words, is_entry);
  const std::size_t colon = text::index_of(words, std::mem_fn(&Word::has_colon));
  const bool has_entry = entry < words.size();
  const std::size_t name = is_key(words) ? 2 : 1;
  const bool has_value = words.size() > name && (words[name].card || words[name].is_numeral() ||
                                                 parse_rank(words[name].text));
  if (run->part >= Part::pass)
    return has_value && (colon < name || words.size() == 2) ? name + 1 : 0;
  if (words[0].name() == "deck" && (!has_entry || words.size() > kCards)) return 0;
  if (colon < name || entry == 1) return name;
  if (is_common(words[0])) return 0;
  const bool stands_alone =
      colon + 1 == entry && (colon == 1 || words[1].text[0] == '(' || words[1].text == "piles");
  if (colon < entry) return has_entry || stands_alone ? colon + 1 : 0;
  return has_entry && entry == 2 && words[1].is_numeral() ? 2 : 0;
}

void take_label(WrittenLine& line, text::Words words) {
  Run& run = line.runs.emplace_back(*labelled(words[0]));
  run.label = text::joined(words);
  for (const Word& word : words.subspan(1)) {
    if (!run.number) run.number = number_in(word.text.substr(word.text[0] == '(' ? 1 : 0));
    const std::optional<Rank> rank = word.card ? word.card->rank() : parse_rank(word.text);
    if (run.part == Part::base) run.number = index(rank.value_or(Rank::ace));
    if (run.part < Part::pass && word.has_letter() &&
        !is_among(word.name(), "pile piles card) cards)"))
      line.stray = text::joined(words.subspan(1));
  }
}

/// Returns how many of the words it took. "??*16" and "16 cards" are both 16 unknown cards.
std::size_t take_entry(WrittenLine& line, text::Words words) {
  Word word = words[0];
  Run& run = line.runs.back();
  const bool is_count =
      word.is_numeral() && words.size() > 1 && is_among(words[1].text, "card cards more");
  if (is_count) word.text.insert(0, "?*");
  if (const std::optional<Word> entry = entry_of(word); entry && run.part < Part::pass) {
    run.entries.insert(run.entries.end(), unknown_cards_in(word).value_or(1), *entry);
    return is_count ? 2 : 1;
  }
  if (run.part != Part::table && is_among(word.text, "==> <== and")) return 1;
  const char* const card = word.text.starts_with('?')
                               ? "card; write ?? for an unknown one, or ??*3 for three"
                               : "card, such as TS or 10\u2660";
  line.fault = Remark(word.place, "{} is not a {}", word.quoted(),
                      word.has_colon() || is_key(words) ? "label" : card);
  return words.size();
}

void take_runs(WrittenLine& line, text::Words words) {
  for (std::size_t at = 0, taken = 0; at < words.size(); at += taken) {
    const text::Words rest = words.subspan(at);
    if (taken = label_length(rest); taken > 0) {
      take_label(line, rest.first(taken));
    } else if (rest[0].text == "number" && is_key(rest)) {
      taken = 3;
    } else {
      Run& run = line.runs.back();
      run.has_groups |= at > 1 && !rest[0].before.is_like(words[1].before);
      if (run.part == Part::table && run.mark == Mark::none && home_of(rest[0])) {
        run.part = Part::cells;  // fc-solve shows the cells and then the homes, with no labels
        line.runs.push_back({{"", rest[0].place}, Part::home});
      } else if (run.part == Part::table && run.size() > 0 && rest[0].before.parts_lists()) {
        line.runs.push_back({{"", rest[0].place}});
      }
      taken = take_entry(line, rest);
    }
  }
}

/// The run that starts a line with no label, if so many words before its entries are a mark.
std::optional<Run> marked(text::Words words, std::size_t count) {
  const Word& first = words[0];
  if (count > 1 && first.text == ">") return marked(words.subspan(1), count - 1);
  if (count == 0 || (count == 1 && is_among(first.text, "* >"))) return Run{{"", first.place}};
  if (count == 1 && first.text == ":") return Run{first, Part::table, Mark::column};
  if (count == 1 && (first.is_numeral() || (first.text.size() == 2 && text::ends_title(first))))
    return Run{first, Part::table, Mark::item, number_in(first.text)};
  if (!text::ends_title(words[count - 1])) return std::nullopt;
  return Run{text::joined(words.first(count)), Part::table, Mark::stranger};
}

/// Whether a line is not a heading. `rest` starts with its first label, or else its first entry.
bool is_data(const WrittenLine& line, text::Words words, text::Words rest, bool has_label,
             bool has_mark) {
  const text::Contents contents(words);
  const bool may_be_prose = is_common(words[0]) || line.runs[0].part == Part::cells;
  if (line.fault && contents.cards == 0 && may_be_prose) return false;
  if (!has_label)
    return !contents.is_heading() ||
           (has_mark && !line.fault && (!rest.empty() || text::ends_title(words[0])));
  return std::none_of(words.begin(), rest.begin(), std::mem_fn(&Word::has_letter)) ||
         is_key(words) || contents.cards > text::Contents(rest.subspan(1)).words;
}

}  // namespace

WrittenLine line_of(text::Words words) {
  WrittenLine line;
  if (words.empty() || (words.size() == 1 && words[0].text == "--")) return line;
  const Run bare{{"", words[0].place}};
  if (text::is_ruler(words))
    line.runs.emplace_back(Run{bare.label, Part::table, Mark::ruler}).extend(words);
  if (const auto pack = text::pack_in_digits(words))
    line.runs.push_back({bare.label, Part::table, Mark::digits, {}, *pack});
  if (!line.runs.empty()) return line;
  std::size_t lead = 0;
  while (lead < words.size() && !names_card(words[lead]) && label_length(words.subspan(lead)) == 0)
    lead += words[lead].name() == "draw" && lead + 1 < words.size() ? 2 : 1;  // as in "Draw pile:"
  const bool has_label = lead < words.size() && !names_card(words[lead]);
  while (!has_label && lead > 0 && is_entry(words[lead - 1])) --lead;
  const text::Words rest = words.subspan(lead);
  const std::optional<Run> first = marked(words, lead);
  const bool is_stranger = first && first->mark == Mark::stranger;

  if (has_label || is_stranger) line.title = lead;
  if (has_label) line.stray = text::name_among(words.first(lead));
  if (!has_label) line.runs.push_back(first.value_or(bare));
  take_runs(line, has_label || first ? rest : words);
  if (is_stranger && words[0].text == "number" && first->label.text.ends_with(" deck :"))
    line.fault = Remark(words[0].place, "this is a deck for Clock, listed from its bottom");

  if (is_data(line, words, rest, has_label, first && !is_stranger)) return line;
  return {.stray = text::name_among(words)};
}

}  // namespace cardsmith::patience
