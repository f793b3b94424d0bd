// What the page tells a player about each patience. The engine alone applies the rules.
import type { JSX } from "preact";
import type { Option } from "./link";

export interface Entry {
  name: string;
  title: string;
  line: string;
  /** The first headline of a game. */
  goal: string;
  /** How `deal` prints a board. */
  board: string;
  option?: Option;
  rules: JSX.Element;
}

const RANKS = "The ranks run A, 2 to 10, J, Q, K.";

const TAKING = (
  <p>
    Take a free card to the <b>foundation</b>, the face-up pile above the table, if it is one rank
    higher or lower than the card on top there. So a 6 or an 8 goes on a 7. Suits do not matter.{" "}
    {RANKS}
  </p>
);

const DRAWING = (
  <p>
    At any time you may <b>draw</b>: tap the face-down <b>talon</b>, and its next card goes to the
    foundation, whatever it is. You go through the talon only once. You lose if it is empty and you
    can take no card.
  </p>
);

const WRAPPING = "A king and an ace are next to each other, so each goes on the other.";

const HOME = (
  <p>
    You win when all 52 cards are <b>home</b>, on the four piles at the top right. Each suit goes
    home in order, from its ace to its king. {RANKS}
  </p>
);

const STUCK = (
  <p>
    You lose when no move leads anywhere. That can be hard to see, because some cards may still move
    to and fro. Hint tells you.
  </p>
);

const BUILDING = (
  <p>
    A card may go on the last card of a column if it is one rank lower and of the other colour. So a
    red 6 goes on a black 7. Cards that lie on each other in this way are a <b>run</b>.
  </p>
);

export const CATALOGUE: Entry[] = [
  {
    name: "golf",
    title: "Golf",
    line: "Clear seven columns, one rank up or down at a time.",
    goal: "Clear the seven columns.",
    board: "a line “Talon:” with 16 cards, a line “Foundations:” with one, then 7 columns of 5",
    option: {
      field: "rules",
      choices: { classic: "Classic rules", "dead-king": "Dead king", relaxed: "Relaxed rules" },
      usual: "classic",
    },
    rules: (
      <>
        <p>
          You win when the seven columns are empty. Only the last card of a column is <b>free</b>.
        </p>
        {TAKING}
        {DRAWING}
        <p>
          Under the <b>classic rules</b>, kings and aces are not next to each other. With{" "}
          <b>dead king</b>, not even a queen may be taken onto a king: you must draw. Under the{" "}
          <b>relaxed rules</b>, a king and an ace each go on the other.
        </p>
      </>
    ),
  },
  {
    name: "tripeaks",
    title: "TriPeaks",
    line: "Take down three peaks, and turn up the cards beneath.",
    goal: "Clear the three peaks.",
    board:
      "a line “Talon:” with 23 cards, a line “Foundations:” with one, then rows of 3, 6, 9 and 10",
    rules: (
      <>
        <p>
          You win when the three peaks are gone. A card is <b>free</b>, and turns face up, when both
          cards that lie on it are gone.
        </p>
        {TAKING}
        <p>{WRAPPING}</p>
        {DRAWING}
      </>
    ),
  },
  {
    name: "black-hole",
    title: "Black Hole",
    line: "Every card is face up, and all must follow the ace of spades.",
    goal: "Clear the 17 columns.",
    board: "17 lines of 3 cards, without the ace of spades",
    rules: (
      <>
        <p>
          You win when the 17 columns are empty. Only the last card of a column is <b>free</b>.
        </p>
        {TAKING}
        <p>
          The foundation starts with the ace of spades. {WRAPPING} There are no cards to draw, so
          you lose if you can take no card.
        </p>
      </>
    ),
  },
  {
    name: "all-in-a-row",
    title: "All in a Row",
    line: "Start where you like, and take all 52 cards in one chain.",
    goal: "Clear the 13 columns.",
    board: "13 lines of 4 cards",
    rules: (
      <>
        <p>
          You win when the 13 columns are empty. Only the last card of a column is <b>free</b>. Your
          first card may be any free card.
        </p>
        {TAKING}
        <p>{WRAPPING} There are no cards to draw, so you lose if you can take no card.</p>
      </>
    ),
  },
  {
    name: "pyramid",
    title: "Pyramid",
    line: "Remove kings, and pairs of cards that add up to 13.",
    goal: "Clear the pyramid.",
    board: "a line “Talon:” with 24 cards, then rows of 1 to 7",
    option: {
      field: "passes",
      choices: { 1: "1 pass", 2: "2 passes", 3: "3 passes" },
      usual: "3",
    },
    rules: (
      <>
        <p>
          You win when the pyramid is gone, even if other cards are left. Remove two cards that add
          up to 13, or a king alone. An ace is 1, a jack 11 and a queen 12. Suits do not matter. To
          remove a pair, tap one card and then the other, or drag one onto the other.
        </p>
        <p>
          You may use any card of the pyramid that no card lies on. You may also use the top card of
          the <b>talon</b>, at the top left, and the top card of the <b>waste</b> beside it.
        </p>
        <p>
          <b>Draw</b> moves the talon’s top card to the waste. When the talon is empty,{" "}
          <b>Redeal</b> turns the waste over to make it again. The menu sets how many <b>passes</b>{" "}
          through the talon you have. You lose if the last pass is over and you can remove nothing.
        </p>
      </>
    ),
  },
  {
    name: "freecell",
    title: "FreeCell",
    line: "Sort eight open columns, with four spare cells to help.",
    goal: "Send every card home.",
    board: "8 columns, one on each line, or a game in progress as fc-solve writes it",
    option: {
      field: "cells",
      choices: { 1: "1 cell", 2: "2 cells", 3: "3 cells", 4: "4 cells" },
      usual: "4",
    },
    rules: (
      <>
        {HOME}
        <p>
          You may move the last card of a column, or a card in a <b>cell</b>. The cells are at the
          top left, and each holds any one card. Any card may fill an empty column. Nothing comes
          back from home.
        </p>
        {BUILDING}
        <p>
          A run moves together if you could move it card by card. Count the empty cells and add 1.
          Then double that for each empty column, apart from one that the run goes to. That many
          cards may move.
        </p>
        {STUCK}
      </>
    ),
  },
  {
    name: "klondike",
    title: "Klondike",
    line: "The classic solitaire: seven columns, and cards to turn up.",
    goal: "Send every card home.",
    board: "a line “Talon:” with 24 cards, then columns of 1 to 7, one on each line",
    option: { field: "draw", choices: { 1: "Draw 1", 3: "Draw 3" }, usual: "3" },
    rules: (
      <>
        {HOME}
        {BUILDING}
        <p>
          Any face-up card of a column may move, with all that lies on it, but cards go home one at
          a time. Only a king, alone or with its run, may fill an empty column. A face-down card
          turns up when nothing lies on it. The top card of a home pile may come back to a column.
        </p>
        <p>
          Tap the face-down <b>talon</b> to draw three cards to the <b>waste</b> beside it, or one
          if you choose that in the menu. You may play the waste’s top card. When the talon is
          empty, tap it to turn the waste over. You may do that as often as you like.
        </p>
        {STUCK}
      </>
    ),
  },
];
