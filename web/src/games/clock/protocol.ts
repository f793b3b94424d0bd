// This game's requests to the engine. Cards are spelled rank first: "TS".
import type { DealSource } from "../../engine/protocol";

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

/** As in `clock solve --json`, with whether no other draw does better. */
export interface Draw {
  /** The pile drawn from. */
  draw: string;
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

declare module "../../engine/protocol" {
  interface Protocol {
    "clock.game": [ClockSetting, ClockGame];
    "clock.diagram": [ClockSetting & { title: string }, string];
  }
}
