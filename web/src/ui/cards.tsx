// How cards are shown and spoken, from either spelling: "S10" or "TS".
import type { JSX } from "preact";
import "./cards.css";

// Drawn, because phones turn the suit characters into emoji.
export const SUITS = {
  D: { name: "diamonds", path: "M10 0Q13.5 5.5 18 10Q13.5 14.5 10 20Q6.5 14.5 2 10Q6.5 5.5 10 0Z" },
  C: {
    name: "clubs",
    path: "M10 .5a4.3 4.3 0 0 1 3.3 7a4.4 4.4 0 1 1-2.4 6Q11.2 17.5 13.5 19.5h-7Q8.8 17.5 9.1 13.5a4.4 4.4 0 1 1-2.4-6A4.3 4.3 0 0 1 10 .5Z",
  },
  H: {
    name: "hearts",
    path: "M10 19.5C7 14.5 .8 11 .8 6A4.7 4.7 0 0 1 10 4.8A4.7 4.7 0 0 1 19.2 6C19.2 11 13 14.5 10 19.5Z",
  },
  S: {
    name: "spades",
    path: "M10 0C13 4.5 18.8 7.5 18.8 12a4.1 4.1 0 0 1-7.9 1.6Q11.2 17.5 13.5 19.5h-7Q8.8 17.5 9.1 13.6A4.1 4.1 0 0 1 1.2 12C1.2 7.5 7 4.5 10 0Z",
  },
};
export type Suit = keyof typeof SUITS;

const RANK_WORDS: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };
/** A card, and any mark that must stay on its line. */
const SPELLING = /\b([DCHS](?:10|[2-9AJQK])|[2-9TAJQK][DCHS])\b([.,:]?)/;

/** A rank as printed on a card. */
export const face = (rank: string): string => (rank === "T" ? "10" : rank);

export function partsOf(card: string): { rank: string; suit: Suit } {
  const suit = card.replace(/[^DCHS]/g, "") as Suit;
  return { rank: face(card.replace(suit, "")), suit };
}

/** "queen of hearts". */
export function spoken(card: string): string {
  const { rank, suit } = partsOf(card);
  return `${RANK_WORDS[rank] ?? rank} of ${SUITS[suit].name}`;
}

export function SuitMark({ suit }: { suit: Suit }): JSX.Element {
  return (
    <svg class={`suit ${SUITS[suit].name}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={SUITS[suit].path} />
    </svg>
  );
}

/** The rank and suit in a card's corner. */
export function Index({ card }: { card: string }): JSX.Element {
  const { rank, suit } = partsOf(card);
  return (
    <span class={`index ${SUITS[suit].name}`} aria-hidden="true">
      {rank}
      <SuitMark suit={suit} />
    </span>
  );
}

/** A small card that sits in a line of text. */
export function Chip({ card, side = "" }: { card: string; side?: string }): JSX.Element {
  return (
    <span class={`chip ${side}`}>
      <Index card={card} />
      <span class="spoken">{spoken(card)}</span>
    </span>
  );
}

/** A sentence with each card in it shown as a chip. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split(SPELLING);
  return (
    <>
      {parts.map((part, i) => {
        if (i % 3 !== 1) return i % 3 === 0 && part;
        return (
          <span class="unbroken">
            <Chip card={part} />
            {parts[i + 1]}
          </span>
        );
      })}
    </>
  );
}
