// This game's requests to the engine. Cards are spelled suit first: "S10".
import type { DealSource } from "../../engine/protocol";

export const OPPONENTS = ["greedy", "perfect", "none"] as const;
export type Opponent = (typeof OPPONENTS)[number];
export type Side = "player" | "helani";

export interface HelaniPosition {
  deal: DealSource;
  opponent: Opponent;
  /** The cards laid after the start card, with spaces between. */
  moves: string;
}

export function positionOf(
  link: Omit<HelaniPosition, "moves"> & { moves: string[] },
): HelaniPosition {
  return { deal: link.deal, opponent: link.opponent, moves: link.moves.join(" ") };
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

export const cardsOf = (turns: Turn[]): string[] => turns.map(({ card }) => card);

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

declare module "../../engine/protocol" {
  interface Protocol {
    "helani.game": [HelaniPosition, HelaniGame];
    /** Its error says why the pick is not allowed. */
    "helani.check": [HelaniPosition & { pick: string }, true];
    "helani.diagram": [HelaniPosition & { title: string }, string];
    "helani.reply": [HelaniPosition, string];
    "helani.hints": [HelaniPosition, Hint[]];
    "helani.review": [HelaniPosition, Review];
  }
}
