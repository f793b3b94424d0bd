// The requests of every patience. Cards are spelled rank first: "TS".
import type { DealSource } from "../../engine/protocol";
import type { Options } from "./catalogue";

/** Where cards repeat, each copy has an id of its own, such as "TS/7". */
export const faceOf = (id: string): string => id.slice(0, 2);

export interface Position {
  deal: DealSource;
  options?: Options;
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
  /** Their ids. The top card is last. */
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
  /** A card's id, or the name of a stack. */
  from: string;
  /** The names of stacks. */
  to: string[];
}

export interface Table {
  title: string;
  text: string;
  /** What a board holds. */
  board: string;
  /** Paragraphs, with a term between *stars* where it is explained. */
  rules: string[];
  /** The moves made and then those undone, as a link holds them and as the solver knows them. */
  written: string[];
  line: NamedMove[];
  made: number;
  /** Without the trays: in half cards, and in rows. */
  width: number;
  depth: number;
  /** Whether the columns can grow. */
  builds: boolean;
  /** How many cards a draw turns, and how many an open reserve is dealt. */
  draw: number;
  openReserve: number;
  /** The rank that starts the homes, or "" if that is always the ace. */
  base: string;
  stacks: Stack[];
  hidden: string[];
  /** Through the talon, from 1, and out of how many if there is a limit. */
  pass: number;
  passes: number | null;
  left: number;
  /** The ways to make each legal move. */
  gestures: Gesture[];
  /** The moves that win, once nothing is left to decide. */
  finish: string[];
}

export const isLost = ({ left, gestures }: Table): boolean => left > 0 && gestures.length === 0;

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
  /** Its first move, in words. */
  instead: string;
}

export interface Review {
  now: Outcome;
  words: string;
  mistake?: Mistake;
}

export interface Menu {
  field: string;
  about: string;
  values: string[];
}

export interface RulesInWords {
  paragraphs: string[];
  menus: Menu[];
  /** As a rules file, or "". */
  file: string;
}

declare module "../../engine/protocol" {
  interface Protocol {
    [table: `${string}.table`]: [Position & { undone: string }, Table];
    /** The move that a tap or a drop makes, or null for a choice. The error says why there is none. */
    [touch: `${string}.touch`]: [Position & { from: string; to?: string }, string | null];
    [figure: `${string}.figure`]: [Position & { title: string }, string];
    [solve: `${string}.solve`]: [Position, Solution];
    [blame: `${string}.blame`]: [Position, Review];
    [decide: `${string}.decide`]: [Position, Outcome["result"]];
    [rules: `${string}.rules`]: [Pick<Position, "options">, RulesInWords];
    "own.check": [{ text: string }, RulesInWords];
  }
}
