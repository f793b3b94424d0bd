// The one class that plays any description: each field by example, and all of them at random.
#include <gmock/gmock.h>

#include <set>

#include "games/patience/explain/explanation.hpp"
#include "games/patience/history.hpp"
#include "games/patience/line.hpp"
#include "games/tableau/words.hpp"
#include "support/descriptions.hpp"
#include "support/pictures.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

using ::testing::HasSubstr;
using Moving = Description::Moving;

std::string names_of(const Pile& cards) {
  std::string names;
  for (const Card card : cards) names += (names.empty() ? "" : " ") + rank_first(card);
  return names;
}

/// A puzzle: these columns, and all other cards in the talon, from the aces up. A card that is
/// named again is its next copy.
class Puzzle {
 public:
  Puzzle(Description game, const std::vector<std::string>& columns)
      : rules_(with_columns(std::move(game), columns.size())),
        game_(rules_, position_of(columns)) {}

  /// Empty if the moves are legal, and then they are made.
  std::string refusal(std::string_view moves) try {
    play_history(game_, moves);
    return "";
  } catch (const IllegalMove& rule) {
    return std::string(rule.what()).substr(std::string_view(rule.what()).find(": ") + 2);
  }

  std::string column(int number) const { return names_of(game_.position().table[number - 1]); }
  const Game& game() const { return game_; }

 private:
  static Description with_columns(Description game, std::size_t count) {
    game.name = "Puzzle";
    game.columns.resize(count);
    return game;
  }

  Position position_of(const std::vector<std::string>& columns) const {
    WideCardSet left = rules_.shape().cards();
    Position position{.cells = std::vector<std::optional<Card>>(rules_.shape().cells)};
    for (const std::string& column : columns) {
      Pile& pile = position.table.emplace_back();
      for (const std::string& name : text::split_words(column)) {
        pile.push_back((left & WideCardSet::copies_of(*parse_card(name))).first().value());
        left.set(pile.back(), false);
      }
    }
    position.talon = left.cards();
    std::stable_sort(position.talon.begin(), position.talon.end(),
                     [](Card a, Card b) { return a.rank() < b.rank(); });
    return position;
  }

  tableau::Rules rules_;
  Game game_;
};

TEST(Description, BuildSaysWhichSuitsFit) {
  for (const auto& [build, moves] : {std::pair{Build::alternate_colours, "7H-8C 7H-8S draw"},
                                     {Build::same_suit, "7H-8H draw"},
                                     {Build::same_colour, "7H-8D 7H-8H draw"},
                                     {Build::other_suit, "7H-8D 7H-8C 7H-8S draw"},
                                     {Build::any_suit, "7H-8D 7H-8C 7H-8H 7H-8S draw"}}) {
    EXPECT_EQ(legal_moves_in_words(Puzzle({.build = build}, {"7H", "8D", "8C", "8H", "8S"}).game()),
              moves);
  }
}

TEST(Description, MoveSaysWhatGoesTogether) {
  const auto refusal = [](Moving move, const char* column) {
    return Puzzle({.build = Build::any_suit, .move = move}, {column, "8S"}).refusal("7H-8S");
  };
  EXPECT_THAT(refusal(Moving::card, "7H 6H"), HasSubstr("can move only 1"));
  EXPECT_EQ(refusal(Moving::run, "7H 6C"), "");
  EXPECT_THAT(refusal(Moving::run, "7H 5H"), HasSubstr("does not start a run"));
  EXPECT_EQ(refusal(Moving::suit_run, "7H 6H"), "");
  EXPECT_THAT(refusal(Moving::suit_run, "7H 6C"), HasSubstr("a run in one suit"));
  EXPECT_EQ(refusal(Moving::group, "7H KC 2D"), "");
  EXPECT_THAT(Puzzle({.move = Moving::group}, {"7H 8S"}).refusal("7H-8S"), HasSubstr("its own"));
}

TEST(Description, OnlySpacesThatTakeAnyCardHelpARun) {
  using Spaces = Description::Spaces;
  const auto refusal = [](Spaces spaces, const char* move) {
    return Puzzle({.spaces = spaces}, {"7H 6S", "8S", "", "2C KD"}).refusal(move);
  };
  EXPECT_EQ(refusal(Spaces::any, "7H-8S"), "");
  EXPECT_THAT(refusal(Spaces::kings, "7H-8S"), HasSubstr("can move only 1"));
  EXPECT_EQ(refusal(Spaces::kings, "KD-space"), "");
  EXPECT_EQ(refusal(Spaces::none, "KD-space"), "no card can fill a space");
}

TEST(Description, ADrawMayDealToTheColumnsWhoseOrderThenMatters) {
  Puzzle dealing({.talon = Description::Talon::columns}, {"", "KS 5H", "", ""});
  EXPECT_EQ(legal_moves_in_words(dealing.game()), "5H-space 5H-space3 5H-space4 draw");
  EXPECT_EQ(dealing.refusal("5H-space3 draw"), "");
  EXPECT_EQ(dealing.column(1) + '|' + dealing.column(3), "AD|5H AH");
  EXPECT_EQ(dealing.refusal("redeal"), "this game has no redeal");

  Puzzle filled({.talon = Description::Talon::filled_columns}, {"", "KS 5H"});
  EXPECT_EQ(filled.refusal("draw"), "every space must be filled before a draw");
  EXPECT_EQ(filled.refusal("5H-space draw"), "");
}

TEST(Description, PassesAreCounted) {
  Puzzle puzzle({.draw = 30, .passes = 2}, {"KS"});
  EXPECT_EQ(puzzle.refusal("draw draw redeal draw draw"), "");
  EXPECT_EQ(puzzle.refusal("redeal"), "all 2 passes have been used");
}

TEST(Description, AWholeSuitGoesHomeByItsKing) {
  const std::string suit = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS";
  const Description spider{.packs = 2, .suits = 2, .home = Description::Home::suits};
  Puzzle puzzle(spider, {"4H " + suit, suit.substr(0, suit.size() - 1) + 'H', suit});
  EXPECT_THAT(puzzle.refusal("AH-home"), HasSubstr("only a whole suit"));
  EXPECT_THAT(puzzle.refusal("KS@2-home"), HasSubstr("AH does not follow 2S"));
  EXPECT_EQ(puzzle.refusal("KS-home"), "KS-home could mean KS@1-home or KS@3-home");
  EXPECT_EQ(puzzle.refusal("KS@1-home KS-home"), "");
  EXPECT_EQ(puzzle.column(1), "4H");
  EXPECT_EQ(puzzle.game().cards_left(), 104 - 26);
}

TEST(Description, EachCopyNeedsAHomeOfItsOwn) {
  Puzzle puzzle({.packs = 2, .from_home = true}, {"AS 2S", "2S AS", "2H", "3H"});
  EXPECT_EQ(puzzle.refusal("AS-home 2S@1-home"), "");
  EXPECT_EQ(puzzle.refusal("2S@2-home"), "2S cannot go home before AS");
  EXPECT_EQ(puzzle.refusal("AS@h-2H"), "AS is under a higher card at home");
  EXPECT_EQ(puzzle.refusal("AS-home AS-2H 2S@h-3H"), "");
  EXPECT_EQ(puzzle.game().cards_left(), 103);
}

TEST(Description, APlaceIsWrittenOnlyWhereItIsNeeded) {
  Puzzle puzzle({.packs = 2, .cells = 2}, {"7H", "7H", "8S", "8S", "8C", "9D"});
  EXPECT_THAT(legal_moves_in_words(puzzle.game()),
              ::testing::AllOf(HasSubstr("7H@1-8C 7H@1-8S@3 7H@1-8S@4"), HasSubstr(" 8C-9D ")));
  EXPECT_THAT(puzzle.refusal("7H@1-8S"), HasSubstr("could mean 7H@1-8S@3 or 7H@1-8S@4"));
  EXPECT_EQ(puzzle.refusal("7H@3-8C"), "no 7H can be seen at @3");
  EXPECT_THAT(puzzle.refusal("7H@x-8C"), HasSubstr("is not a move"));
  // Of equal cards in cells, the first is meant.
  EXPECT_EQ(puzzle.refusal("7H@1-cell2 7h@2-cell 7H@C-8S@4"), "");
  EXPECT_THAT(puzzle.game().position().cells,
              ::testing::ElementsAre(std::nullopt, parse_card("7H")));
  EXPECT_EQ(line_in_words(puzzle.game().after_first(0), puzzle.game().history()),
            "7H@1-cell2 7H@2-cell 7H-8S@4");
}

TEST(Description, AReserveFillsSpacesAndADealtCardStartsTheHomes) {
  const tableau::Rules rules({.name = "Canfield",
                              .columns = {1, 1, 1, 1},
                              .move = Moving::run,
                              .reserve = 13,
                              .start = Description::Start::card});
  Game game(rules, 1);
  EXPECT_EQ(names_of(game.position().reserve), "5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S");
  EXPECT_EQ(game.position().base, Rank::king);
  EXPECT_EQ(rules.objection(game.position(), *parse_move("3H-home")),
            "3H is under the top of the reserve");
  EXPECT_EQ(rules.objection(game.position(), *parse_move("2S-home")),
            "2S cannot go home before AS");
  play_history(game, "draw draw draw draw AS-home");
  EXPECT_EQ(game.cards_left(), 50);
}

TEST(Description, DealsInTheOrderOfItsPlaces) {
  const auto deal = [](Description game, int number = 1) {
    game.name = "Deal";
    return tableau::Rules(game).numbered(number);
  };
  // Deal 1 starts JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC.
  const Position open =
      deal({.columns = {3, 0, 1}, .cells = 3, .full_cells = 2, .open_reserve = 2});
  EXPECT_EQ(names_of(open.table[0]) + '|' + names_of(open.reserve), "JD 9H JC|7C 5H");
  EXPECT_THAT(open.cells, ::testing::ElementsAre(parse_card("5D"), parse_card("7H"), std::nullopt));

  const Position sunk = deal(
      {.columns = {13}, .face_down = {1}, .start = Description::Start::aces, .sink_kings = true});
  EXPECT_EQ(names_of(sunk.table[0]), "KD KC JD 2D 9H JC 5D 7H 7C 5H 9S 5S QC");
  EXPECT_EQ(names_of(sunk.all_face_down().cards()) + '|' + names_of(sunk.all_gone().cards()),
            "KD|AD AC AH AS");

  const std::vector spider{6, 6, 6, 6, 5, 5, 5, 5, 5, 5};
  EXPECT_EQ(names_of(deal({.columns = spider, .packs = 2}).table[1]), "TH 2D 8D 4S 3C 6H");
  EXPECT_EQ(names_of(deal({.columns = spider, .packs = 2, .suits = 2}).table[1]),
            "TH 2H 8H 4S 3S 6H");
  EXPECT_THROW(numbered_packs(*DealNumber::parse("ms1"), 2), std::invalid_argument);
  EXPECT_THROW(
      tableau::Rules({.name = "Two", .columns = spider, .packs = 2}).deal(numbered_pack(1)),
      std::invalid_argument);
}

TEST(Description, ThatIsNoGameIsRefusedByItsField) {
  using Home = Description::Home;
  for (auto [game, field] : std::vector<std::pair<Description, std::string>>{
           {{}, "columns"},
           {{.columns = std::vector(21, 1)}, "columns"},
           {{.columns = {-1}}, "columns"},
           {{.columns = {30, 23}}, "columns"},
           {{.columns = {49}, .start = Description::Start::aces}, "columns"},
           {{.columns = {1, 0}, .reserve = 3}, "columns"},
           {{.columns = {2}, .face_down = {2}}, "face_down"},
           {{.columns = {2}, .face_down = {1, 1}}, "face_down"},
           {{.columns = {2}, .packs = 3}, "packs"},
           {{.columns = {2}, .suits = 3}, "suits"},
           {{.columns = {2}, .suits = 2, .move = Moving::group}, "move"},
           {{.columns = {2}, .cells = 9}, "cells"},
           {{.columns = {2}, .cells = 1, .full_cells = 2}, "full_cells"},
           {{.columns = {2}, .reserve = 1, .open_reserve = 1}, "open_reserve"},
           {{.columns = {2}, .draw = 0}, "draw"},
           {{.columns = {2}, .passes = 0}, "passes"},
           {{.columns = {2}, .home = Home::suits, .from_home = true}, "from_home"},
           {{.columns = {2}, .home = Home::suits, .start = Description::Start::card}, "start"}}) {
    game.name = "Bad";
    EXPECT_THAT([&bad = game] { const tableau::Rules rules(bad); },
                ::testing::ThrowsMessage<std::invalid_argument>(::testing::StartsWith(field)));
  }
}

/// Visits every position of a random game under each of many descriptions.
void along_random_games(int count, const std::function<void(const Game&)>& visit) {
  Random random(1);
  for (int nth = 0; nth < count; ++nth) {
    SCOPED_TRACE(nth);
    const tableau::Rules rules(testing::random_description(random));
    Game game(rules, nth + 1);
    for (int turn = 0; turn < 40 && !::testing::Test::HasFailure(); ++turn) {
      visit(game);
      const Moves legal = game.legal_moves();
      if (legal.empty()) break;
      game.play(legal[random.below(static_cast<int>(legal.size()))]);
    }
  }
}

TEST(AnyDescription, KeepsItsCardsAndReadsBackEveryMove) {
  std::set<char> marks;
  along_random_games(120, [&](const Game& game) {
    EXPECT_NO_THROW(validate(game.rules().shape(), game.position()));
    const Moves legal = game.legal_moves();
    for (std::size_t i = 0; i < legal.size(); i += 1 + legal.size() / 4) {
      const std::string word = write_move(game, legal[i]);
      EXPECT_EQ(read_move(game, word), legal[i]) << word;
      if (const std::size_t at = word.find('@'); at != std::string::npos)
        marks.insert(word[at + 1]);
    }
  });
  EXPECT_THAT(marks, ::testing::IsSupersetOf({'1', 'w', 'c', 'r', 'h'}));
}

TEST(AnyDescription, ListsEachMoveThatItAllowsOnce) {
  along_random_games(30, [](const Game& game) {
    if (game.history().size() % 10 != 9) return;
    const Position& position = game.position();
    Moves all{Move::draw(), Move::redeal()};
    for (const Card card : game.rules().shape().cards().cards()) {
      all.insert(all.end(), {Move::home(card), Move::to_cell(card)});
      for (int column = 0; column < std::ssize(position.table); ++column) {
        const Pile& cards = position.table[column];
        all.push_back(cards.empty() ? game.as_listed(Move::to_space(card).to_place(column + 1))
                                    : Move::onto(card, cards.back()));
      }
    }
    std::set<std::string> allowed;
    for (const Move move : all) {
      if (!game.rules().objection(position, move)) allowed.insert(write_move(game, move));
    }
    EXPECT_THAT(text::split_words(legal_moves_in_words(game)),
                ::testing::UnorderedElementsAreArray(allowed));
  });
}

TEST(AnyDescription, IsLaidOutWithEachCardOnceAndNoHiddenOneShown) {
  along_random_games(60, [](const Game& game) {
    if (game.history().size() % 10 != 0) return;
    const Layout layout(game);
    Pile cards;
    std::set<std::string> names;
    for (const Stack& stack : layout.stacks) {
      cards.insert(cards.end(), stack.cards.begin(), stack.cards.end());
      EXPECT_TRUE(names.insert(stack.name).second) << stack.name;
      EXPECT_LE(stack.x + 2, layout.width) << stack.name;
    }
    std::sort(cards.begin(), cards.end());
    EXPECT_EQ(cards, layout.shape.cards().cards());

    draw::Screen screen(false);
    show_table(screen, layout, View::players);
    const WideCardSet seen = layout.shape.cards() - layout.hidden;
    for (const Card card : CardSet::pack()) {
      const auto shown = static_cast<int>(testing::occurrences(screen.text(), rank_first(card)));
      EXPECT_LE(shown, seen.count(card)) << screen.text();
      EXPECT_GE(shown, (seen - game.position().all_gone()).count(card)) << screen.text();
    }
    EXPECT_THAT(diagram(game, View::players, {}), ::testing::EndsWith("</svg>\n"));
  });
}

TEST(AnyDescription, HasWordsThatChangeWithEachFieldThatChangesItsRules) {
  const auto words = [](const Description& game) {
    const tableau::Rules rules(game);
    return tableau::words_of({&rules, ""}).paragraphs;
  };
  const Description plain{.name = "Plain", .columns = {2, 2}, .cells = 1};
  std::set<std::vector<std::string>> all{words(plain)};
  const auto vary = [&]<class Value>(Value Description::*field, std::initializer_list<int> values) {
    for (const int value : values) {
      Description game = plain;
      game.*field = static_cast<Value>(value);
      EXPECT_TRUE(all.insert(words(game)).second) << ::testing::PrintToString(words(game));
    }
  };
  for (const auto field : {&Description::packs, &Description::cells, &Description::reserve,
                           &Description::open_reserve, &Description::draw, &Description::passes})
    vary(field, {2});
  vary(&Description::suits, {1, 2});
  vary(&Description::full_cells, {1});
  vary(&Description::build, {1, 2, 3, 4});
  vary(&Description::move, {1, 2, 3});
  vary(&Description::spaces, {1, 2});
  vary(&Description::talon, {1, 2});
  vary(&Description::home, {1});
  vary(&Description::start, {1, 2});
  vary(&Description::from_home, {1});
  vary(&Description::sink_kings, {1});
}

}  // namespace
}  // namespace cardsmith::patience
