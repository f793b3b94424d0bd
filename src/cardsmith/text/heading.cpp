#include "cardsmith/text/heading.hpp"

#include <algorithm>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/text/unicode.hpp"

namespace cardsmith::text {
namespace {

enum class Look { card, number, prose, unclear };

bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
bool is_lower(char32_t c) { return c >= 'a' && c <= 'z'; }
bool is_upper(char32_t c) { return c >= 'A' && c <= 'Z'; }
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

Look look_of(std::string_view word) {
  // "As" and "ah" are words as well as cards.
  if (word == "as" || word == "As" || word == "ah" || word == "Ah") return Look::unclear;
  const std::size_t inner = std::min(word.find_first_not_of("[('"), word.size());
  const std::string_view bare = word.substr(inner, word.find_last_not_of("])'.:") + 1 - inner);
  if (parse_card(bare)) return Look::card;

  int letters = 0;
  int digits = 0;
  bool has_lower = false;
  for (std::string_view rest = word; !rest.empty();) {
    const auto [c, bytes] = decode_utf8(rest);
    rest.remove_prefix(bytes);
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

}  // namespace

bool has_prose(std::span<const Word> heading) {
  return !std::all_of(heading.begin(), heading.end(), is_ornament);
}

bool is_heading(std::span<const Word> line) {
  if (!has_prose(line)) return true;
  if (std::all_of(line.begin(), line.end(), [](const Word& word) { return parse_card(word.text); }))
    return false;
  const auto count = [&](Look look) {
    return std::count_if(line.begin(), line.end(),
                         [&](const Word& word) { return look_of(word.text) == look; });
  };
  const auto prose = count(Look::prose);
  const auto cards = count(Look::card);
  const auto others = std::ssize(line) - prose - cards;
  // One word beside one card is a mistyped start line; "Deal 3: D10 to H9" is a heading.
  const bool few_cards = cards < prose || (cards == 2 && prose == 2);
  return few_cards && others <= prose + 3;
}

}  // namespace cardsmith::text
