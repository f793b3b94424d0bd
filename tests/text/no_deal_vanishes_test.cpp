// However the middle one of three deals is spelt, it is answered or a message points at it.
#include <algorithm>
#include <array>
#include <functional>
#include <sstream>

#include "cardsmith/cards/lower_case.hpp"
#include "cardsmith/cards/names.hpp"
#include "games/clock/reader.hpp"
#include "games/clock/writer.hpp"
#include "games/helani/reader.hpp"
#include "games/helani/writer.hpp"
#include "support/deals.hpp"
#include "support/forms.hpp"
#include "text/encoding.hpp"

namespace cardsmith::text {
namespace {

template <class Items>
auto one_of(Random& random, const Items& items) {
  return items[random.below(static_cast<int>(items.size()))];
}

std::string card_in_style(Card card, int style) {
  constexpr std::array kRankWords{"ace",   "two",  "three", "four", "five",  "six", "seven",
                                  "eight", "nine", "ten",   "jack", "queen", "king"};
  const std::string rank = kRankWords[index(card.rank())];
  const std::string suit(kSuitNames[index(card.suit())]);
  const std::array styles{
      rank_first(card),
      in_lower_case(suit_first(card)),
      face(card.rank()) + ' ' + std::string(symbol(card.suit())),
      rank + ' ' + suit,
      rank + " of " + suit,
      face(card.rank()) + suit.substr(0, 2),
      std::to_string(card.index()),
      std::array{"方块", "梅花", "红桃", "黑桃"}[index(card.suit())] + face(card.rank()),
      utf8_of(std::u32string(1, 0x1F0A1 + 16 * index(card.suit()) + index(card.rank())))};
  return styles[style % styles.size()];
}

/// The same values, each line with another spelling of its cards, other gaps, and marks around it.
std::string respelt(const std::string& clean, Random& random) {
  const int style = random.below(3) == 0 ? 0 : random.below(99);
  const std::string gap =
      one_of(random, std::array{" ", " ", ", ", "、", " → ", "→", "-", "/", "", "|", "&nbsp;",
                                "</td><td>", " and then ", "\n", " is next\n", ". ", ": "});
  const std::string before =
      one_of(random, std::array{"", "", "", "# ", "## ", "// ", "> ", "Deal #2: ", "Deal #2 ",
                                "#2: ", "3. ", "<p>", "Here are the cards of the row "});
  const std::string line_end =
      one_of(random, std::array<std::string, 3>{'\n' + before, '\n' + before, gap});
  std::string out = before;
  std::istringstream words(clean);
  for (std::string word; words >> word;) {
    const std::optional<Card> card = parse_card(word);
    const std::string after = words.get() == '\n' ? line_end : gap;
    if (card) word = card_in_style(*card, style);
    // Numbers with nothing between them are no longer a deal.
    out += word + (after.empty() && std::ranges::all_of(word, is_digit) ? " " : after);
  }
  return out + '\n';
}

template <class Reader, class Deal>
void expect_none_to_vanish(const std::function<Deal(Random&)>& any_deal) {
  Random random(1);
  std::array<int, 3> answered_warned_refused{};
  for (int round = 0; round < 1500; ++round) {
    const std::vector deals{any_deal(random), any_deal(random), any_deal(random)};
    std::array<std::string, 3> parts;
    for (int i = 0; i < 3; ++i) append_deal(parts[i], deals[i]);
    parts[1] = respelt(parts[1], random);
    const auto read =
        testing::read_in_pieces<Reader, Deal>(parts[0] + parts[1] + parts[2], SIZE_MAX);
    if (read.deals == deals) {
      ++answered_warned_refused[0];
      continue;
    }
    for (const Deal& deal : read.deals)
      ASSERT_TRUE(deal == deals[0] || deal == deals[2]) << parts[1];
    const std::string message = read.warnings.empty() ? read.error : read.warnings.front();
    ASSERT_TRUE(message.starts_with("in:")) << parts[1];
    const std::size_t from = message.find("from line ");
    const auto line = std::stol(message.substr(from == std::string::npos ? 3 : from + 10)) -
                      std::ranges::count(parts[0], '\n');
    ASSERT_TRUE(line >= 1 && line <= std::ranges::count(parts[1], '\n')) << parts[1] << message;
    ++answered_warned_refused[read.warnings.empty() ? 2 : 1];
  }
  for (const int count : answered_warned_refused) EXPECT_GT(count, 10);
}

TEST(NoDealVanishes, InClock) {
  expect_none_to_vanish<clock::Reader, clock::Deck>(testing::random_deck);
}

TEST(NoDealVanishes, InHelanisGame) {
  expect_none_to_vanish<helani::Reader, helani::Deal>([](Random& random) {
    return testing::random_deal(random, one_of(random, testing::kAllCosts));
  });
}

}  // namespace
}  // namespace cardsmith::text
