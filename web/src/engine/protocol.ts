// The requests that src/wasm/ answers. Cards are in each game's own spelling: "S10" or "TS".

/** A number is a string because it may be as large as 2^64 - 1. */
export type DealSource = { number: string } | { text: string };

export interface Fault {
  cause: string;
  /** Both count from 1, and a column counts characters. */
  line?: number;
  column?: number;
}

export interface Paste {
  /** Each with its heading, or "", and in the statement's exact format. */
  deals: { title: string; text: string }[];
  warning?: string;
}

export const OPPONENTS = ["greedy", "perfect", "none"] as const;
export type Opponent = (typeof OPPONENTS)[number];
export type Side = "player" | "helani";

export interface HelaniPosition {
  deal: DealSource;
  opponent: Opponent;
  /** The cards laid after the start card, with spaces between. */
  moves: string;
}

export interface Priced {
  card: string;
  cost: number;
}

export interface Total {
  cost: number;
  cards: number;
}

export interface Turn {
  card: string;
  side: Side;
}

export interface HelaniGame {
  text: string;
  /** In pack order. */
  pack: Priced[];
  start: string;
  end: string;
  turns: Turn[];
  total: Total;
  status: "playing" | "finished" | "dead-end";
  turn: Side;
  picks: Priced[];
}

/** How a whole game ends: both totals are null for a dead end. */
export type Outcome = Total | { cost: null; cards: null };

/** A pick and the outcome under best play, as in `helani explain --json`. */
export type ValuedPick = Outcome & { card: string };

export type Hint = ValuedPick & { best: boolean };

export interface Review {
  score: number;
  ideal: Total;
  bestLine: Turn[];
  /** `turn` is an index into the game's turns. */
  mistake?: { turn: number; taken: ValuedPick; better: ValuedPick };
}

export const RULES = ["classic", "relaxed"] as const;
export type Rules = (typeof RULES)[number];

export interface ClockSetting {
  deal: DealSource;
  rules: Rules;
  /** The pile chosen for the relaxed draw. */
  draw?: string;
}

/** Piles are named by rank letter, A to K. */
export interface Move {
  from: string;
  card: string;
  to: string;
}

export interface Draw {
  pile: string;
  exposed: number;
  won: boolean;
  best: boolean;
}

export interface ClockGame {
  text: string;
  /** From one o'clock round to twelve, then the centre; each with its top card first. */
  piles: { name: string; cards: string[] }[];
  /** Up to the fourth king, and on from there if a draw was chosen. */
  moves: Move[];
  classicMoves: number;
  won: boolean;
  /** Rings of bottom cards, each leading to the next one's pile. */
  loops: Move[][];
  draws: Draw[];
  /** `exposed[n]` is the chance that the fourth king is card n. */
  odds: { exposed: number[]; win: number };
}

/** Each request's fields, and its answer. */
interface Protocol {
  "clock.read": [{ text: string }, Paste];
  "clock.game": [ClockSetting, ClockGame];
  "clock.diagram": [ClockSetting & { title: string }, string];
  "helani.read": [{ text: string }, Paste];
  "helani.game": [HelaniPosition, HelaniGame];
  /** Its error says why the pick is not allowed. */
  "helani.check": [HelaniPosition & { pick: string }, true];
  "helani.diagram": [HelaniPosition & { title: string }, string];
  "helani.reply": [HelaniPosition, string];
  "helani.hints": [HelaniPosition, Hint[]];
  "helani.review": [HelaniPosition, Review];
}

export type Ask = keyof Protocol;
export type Fields<A extends Ask> = Protocol[A][0];
export type Answer<A extends Ask> = Protocol[A][1];
export type Reply<A extends Ask> =
  { answer: Answer<A>; error?: undefined } | { answer?: undefined; error: Fault };
