// The requests of every patience. Cards are spelled rank first: "TS".
import type { DealSource } from "../../engine/protocol";

export interface Position {
  deal: DealSource;
  /** Values for the game's options, by their fields. */
  options?: Record<string, string>;
  /** With spaces between. */
  moves: string;
}

export type Role =
  | "column"
  | "place"
  | "cell"
  | "home"
  | "foundation"
  | "talon"
  | "turner"
  | "waste"
  | "removed"
  | "reserve";

export interface Stack {
  role: Role;
  name: string;
  /** In half cards. */
  x: number;
  /** The row, or -1 for a tray above the table. */
  y: number;
  /** The top card is last. */
  cards: string[];
  /** A home's suit, in the order DCHS. */
  index: number;
  covered: boolean;
}

export interface NamedMove {
  /** As the solver writes it, with no choice of cell or space. */
  move: string;
  /** As in "It is better to ...". */
  words: string;
}

export interface Gesture extends NamedMove {
  /** A card, or the name of a stack. */
  from: string;
  /** The names of stacks. */
  to: string[];
}

export interface Table {
  text: string;
  /** Paragraphs, with a term between *stars* where it is explained. */
  rules: string[];
  /** The moves made and then those undone, as a link holds them and as the solver knows them. */
  written: string[];
  line: NamedMove[];
  made: number;
  /** In half cards, and in rows. */
  width: number;
  depth: number;
  /** Whether the columns can grow. */
  builds: boolean;
  stacks: Stack[];
  hidden: string[];
  /** Through the talon, from 1. */
  pass: number;
  left: number;
  /** The ways to make each legal move. */
  gestures: Gesture[];
  /** The moves that win, once nothing is left to decide. */
  finish: string[];
}

export interface Outcome {
  result: "won" | "lost" | "unknown";
  left: number | null;
  /** Set if the game is lost from here, and is proved to have been lost from its start. */
  wasHopeless?: boolean;
}

export interface Solution {
  outcome: Outcome;
  moves: string[];
}

export interface Mistake {
  /** How many moves came before it. */
  turn: number;
  after: Outcome;
  better: Solution;
}

export interface Review {
  now: Outcome;
  words: string;
  mistake?: Mistake;
}

declare module "../../engine/protocol" {
  interface Protocol {
    [table: `${string}.table`]: [Position & { undone: string }, Table];
    /** The move that a tap or a drop makes, or null for a choice. The error says why there is none. */
    [touch: `${string}.touch`]: [Position & { from: string; to?: string }, string | null];
    [figure: `${string}.figure`]: [Position & { title: string }, string];
    [solve: `${string}.solve`]: [Position, Solution];
    [blame: `${string}.blame`]: [Position, Review];
    [winnable: `${string}.winnable`]: [
      Pick<Position, "options"> & { numbers: string[] },
      string | null,
    ];
  }
}
