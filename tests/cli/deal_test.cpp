#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cardsmith::testing {
namespace {

// Both generators again, written from docs/numbered-deals.md.
constexpr std::string_view kFromTheManual = R"py(
import random, sys
game, number, *options = sys.argv[1:]
n = int(number.lstrip("#ms"))
small = n < 32000 or "ms" in number
if game == "clock":
    ranks = "A23456789TJQK"
    deck = [r + s for r in ranks for s in "CDHS"] if small else [r + s for s in "CSHD" for r in ranks]
    twister, x = random.Random(n), n
    for i in range(51, 0, -1):
        x = (214013 * x + 2531011) % (2**31 if n < 2**32 else 2**32)
        added = 1 if n >= 2**32 else 2**15 if n >= 2**31 else 0
        j = ((x >> 16) + added) % (i + 1) if small else int(twister.random() * (i + 1))
        deck[i], deck[j] = deck[j], deck[i]
    for row in range(4):
        print(*deck[row * 13:row * 13 + 13])
    print("#")
else:
    def below(bound):
        global n
        while True:
            z = n = (n + 0x9E3779B97F4A7C15) % 2**64
            z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
            z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
            z ^= z >> 31
            if z >= 2**64 % bound:
                return z % bound
    names = [s + r for s in "DCHS" for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
    start = below(52)
    print(names[start], names[(start + 1 + below(51)) % 52])
    costs = []
    while len(costs) < 52:
        cost = below(int(options[1]) + 1 if options else 100)
        if "--allow-ties" in options or cost not in costs:
            costs.append(cost)
    for row in range(4):
        print(*costs[row * 13:row * 13 + 13])
)py";

TEST(Deal, IsWhatTheManualSays) {
  const Shell shell;
  shell.write("manual.py", kFromTheManual);
  const Ran ran = shell.run(R"(
    check() { cardsmith "$1" deal --number "${@:2}" | diff - <(python3 manual.py "$@") && echo -n .; }
    for n in 1 31999 32000 4294967295 4294967296 18446744073709551615; do check clock $n; check helani $n; done
    for n in 18446744073709551616 98804262199142645760 100000000000000000000 '#ms12' ms32000 ms2147483647; do check clock $n; done
    for n in 2147483648 4294967295 4294967296 8589934591; do check clock ms$n; done
    check helani 7 --max-cost 51; check helani 7 --max-cost 1000000; check helani 7 --max-cost 2 --allow-ties)");
  EXPECT_EQ(ran.out + ran.err, std::string(25, '.'));
}

// People keep deal numbers. If this fails, the change is wrong, not the test.
TEST(Deal, NumbersNeverChange) {
  const Ran ran = Shell().run(R"(
    cardsmith clock deal --number 31000 --count 2000 | cksum
    cardsmith helani deal --number 1 --count 2000 | cksum
    cardsmith helani deal --number 1 --count 2000 --max-cost 100000 --allow-ties | cksum)");
  EXPECT_EQ(ran.out, "3565389840 312002\n3449723891 313900\n18102408 624941\n");
}

TEST(Deal, NamesTheNumberItPicks) {
  const Ran ran = Shell().run(R"sh(for game in clock helani; do
      cardsmith $game deal > picked 2> said
      cardsmith $game deal --number "$(tr -dc 0-9 < said)" | cmp - picked && echo same
    done)sh");
  EXPECT_EQ(ran.out, "same\nsame\n");
}

TEST(Deal, CountsOnPast64Bits) {
  const Ran ran = Shell().run(R"(for first in 18446744073709551615 ms31999; do
      cardsmith clock deal --json --number $first --count 2 | cut -d'"' -f4; done)");
  EXPECT_EQ(ran.out, "18446744073709551615\n18446744073709551616\nms31999\nms32000\n");
}

TEST(Deal, NamesTheOptionsThatAHelaniNumberNeeds) {
  const Ran ran = Shell().run(R"sh(cardsmith helani deal --max-cost 3 --allow-ties > picked 2> said
      cardsmith helani deal $(sed 's/Deal number/--number/; s/with//' said) | cmp - picked && echo same
      cardsmith helani explain --number 7 --max-cost 60 | head -n 1
      cardsmith helani play --number 7 --allow-ties | head -n 1)sh");
  EXPECT_EQ(ran.out, "same\nDeal number 7 with --max-cost 60\nDeal number 7 with --allow-ties\n");
}

TEST(Deal, KeepsOnlyTheDecksAskedFor) {
  const Shell shell;
  const Ran won = shell.run("cardsmith clock deal --won --number 1 --json");
  EXPECT_THAT(won.out, ::testing::StartsWith(R"({"number":"12","deck":["4S","6S",)"));
  EXPECT_EQ(won.err, "Deal number 12\n");
  EXPECT_EQ(shell
                .run("cardsmith clock deal --exposed 45 --rules relaxed --number 1 --count 3 |"
                     "cardsmith clock solve --rules relaxed | cut -d, -f1")
                .out,
            "45\n45\n45\n");
  const Ran none = shell.run("cardsmith clock deal --exposed 4 --number 99999999999999999990");
  EXPECT_EQ(none.status, 1);
  EXPECT_THAT(none.err, ::testing::HasSubstr("there are no more numbers"));
}

}  // namespace
}  // namespace cardsmith::testing
