#include "text/heading.hpp"

#include <algorithm>

#include "cardsmith/cards/names.hpp"
#include "text/encoding.hpp"
#include "text/words.hpp"

namespace cardsmith::text {
namespace {

enum class Look { card, number, prose, unclear };

/// Beyond ASCII, all but the blocks of punctuation, suit symbols and pictures of cards.
bool is_foreign_letter(char32_t c) {
  return c >= 0xC0 && (c < 0x2000 || c >= 0x3040) && c < 0xFFF0;
}

/// "TSQC8S", "TS-QC": cards whose spaces were lost or replaced.
bool starts_with_two_cards(std::string_view word) {
  constexpr std::size_t kWidest = 5;
  for (std::size_t first = 2; first <= kWidest && first < word.size(); ++first) {
    if (!parse_card(word.substr(0, first))) continue;
    std::string_view rest = word.substr(first);
    if (rest.find_first_of("-/|.:") == 0) rest.remove_prefix(1);
    for (std::size_t second = 2; second <= kWidest; ++second) {
      if (parse_card(rest.substr(0, second))) return true;
    }
  }
  return false;
}

/// "Diamond10", "Qclubs", or "Spades" after "of" or a rank: a card in a spelling that is not read.
bool spells_out_a_card(std::span<const Word> line, std::size_t place) {
  const std::string lower = lowered(line[place].text);
  if (lower.find("\xE2\x99") != std::string::npos) return true;  // how the suit symbols start
  const bool after_rank =
      place > 0 && (lowered(line[place - 1].text) == "of" || parse_rank(line[place - 1].text));
  const bool has_rank = after_rank || std::any_of(lower.begin(), lower.end(), is_digit);
  return std::any_of(kSuitNames.begin(), kSuitNames.end(), [&](std::string_view suit) {
    const std::size_t at = lower.find(suit.substr(0, suit.size() - 1));
    return at != std::string::npos && (has_rank || at > 0);
  });
}

Look look_of(std::string_view word) {
  // "As" and "ah" are words as well as cards.
  if (word == "as" || word == "As" || word == "ah" || word == "Ah") return Look::unclear;
  const std::size_t inner = std::min(word.find_first_not_of("[('"), word.size());
  const std::string_view bare = word.substr(inner, word.find_last_not_of("])'.:") + 1 - inner);
  if (parse_card(bare)) return Look::card;
  if (word == "p." || word == "P.") return Look::prose;

  int letters = 0;
  int digits = 0;
  bool has_lower = false;
  for (const char32_t c : characters_of(word)) {
    letters += is_lower(c) || is_upper(c) ? 1 : 2 * static_cast<int>(is_foreign_letter(c));
    digits += static_cast<int>(is_digit(c));
    has_lower = has_lower || is_lower(c);
  }
  if (letters == 0) return digits > 0 ? Look::number : Look::unclear;
  // "Cash" and "dash" begin with two cards only if case is ignored.
  if ((digits > 0 || !has_lower || letters > 8) && starts_with_two_cards(bare)) return Look::card;
  return letters >= (has_lower ? 2 : 4) ? Look::prose : Look::unclear;
}

/// "-----" or "* * *".
bool is_ornament(const Word& word) {
  return word.text.find_first_not_of("-=*_~`") == std::string_view::npos;
}

/// Whether a line has words, and so is more than a rule.
bool has_prose(std::span<const Word> line) {
  return !std::all_of(line.begin(), line.end(), is_ornament);
}

/// How many cards or costs a word may hold, in any spelling: "KH", "2cl", "<b>61</b><b>74</b>".
int values_in(std::string_view word) {
  constexpr std::string_view kPunctuation = R"(!$%&'()*+-./:<=>?@[\]^_`{|}~)";
  if (look_of(word) == Look::number) return 0;
  int values = 0;
  for (std::size_t from = 0; from < word.size();) {
    const std::size_t to = std::min(word.find_first_of(kPunctuation, from), word.size());
    const std::string_view piece = word.substr(from, to - from);
    if (parse_card(piece) || std::any_of(piece.begin(), piece.end(), is_digit)) ++values;
    from = to + 1;
  }
  return values;
}

}  // namespace

bool is_heading(std::span<const Word> line) {
  if (!has_prose(line)) return true;
  if (std::all_of(line.begin(), line.end(), [](const Word& word) { return parse_card(word.text); }))
    return false;
  int prose = 0;
  int cards = 0;
  int spelt_out = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Look look = look_of(line[i].text);
    if (look == Look::card) {
      ++cards;
    } else if (spells_out_a_card(line, i)) {
      ++cards;
      ++spelt_out;
    } else if (look == Look::prose) {
      ++prose;
    }
  }
  if (spelt_out > 1 || std::ssize(line) - prose - cards > prose + 3) return false;
  // "D10 Hnine" and "Start D10 end H9" may be data; "Deal 3: D10 to H9" is a heading.
  const bool numbered = line.size() > 2 && look_of(line[0].text) == Look::prose &&
                        look_of(line[1].text) == Look::number;
  return prose > 0 && prose >= (numbered ? cards : 2 * cards);
}

void Headings::take(Tokenizer& tokens) {
  const std::span<const Word> line = tokens.words();
  if (values_ == 0) first_with_values_ = line.front().place;
  for (std::size_t i = 0; i < line.size(); ++i) {
    values_ += std::max(values_in(line[i].text), spells_out_a_card(line, i) ? 1 : 0);
  }
  if (values_ >= kCards / 2) {
    tokens.fail(first_with_values_,
                "this may be a deal, but not in a form that can be read; if it is a heading, put a "
                "# before each line");
  }
  if (has_prose(line)) label_ = tokens.label();
  tokens.drop(line.size());
}

std::string_view heading_hint(std::span<const Word> line) {
  const auto is_card = [](const Word& word) { return look_of(word.text) == Look::card; };
  const bool wordy = look_of(line.front().text) == Look::prose ||
                     (line.size() < 4 && std::none_of(line.begin(), line.end(), is_card));
  return wordy ? "; if this line is a heading, put a # before it" : "";
}

}  // namespace cardsmith::text
