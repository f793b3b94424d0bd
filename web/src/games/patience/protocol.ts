// The requests of every patience. Cards are spelled rank first: "TS".
import type { DealSource } from "../../engine/protocol";
import type { Options } from "./catalogue";

export const UNKNOWN = "??";

/** Each further copy of a card, and each unknown card, has an id of its own: "TS/7", "??/25". */
export const faceOf = (id: string): string => id.slice(0, 2);

export interface Position {
  deal: DealSource;
  options?: Options;
  real?: boolean;
  /** These two have spaces between. */
  named?: string;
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
  /** The start as a link holds it, and with the cards that have been named since. */
  text: string;
  knownText: string;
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
  /** It includes every unknown card. */
  hidden: string[];
  /** Whether the game is played somewhere else, and its player knows each card that is named. */
  isReal: boolean;
  /** Whether the cards that the player has not seen could lie in more than one way. */
  hasSecrets: boolean;
  /** The cards in play at the start. A link names one by its number here, from 1. */
  places: string[];
  /** The unknown cards that are in view, and the faces that they may have. */
  toName: string[];
  unnamed: string[];
  /** Through the talon, from 1, and out of how many if there is a limit. */
  pass: number;
  passes: number | null;
  left: number;
  /** The ways to make each legal move. */
  gestures: Gesture[];
  /** The moves that win, once nothing is left to decide. */
  finish: string[];
}

export const isLost = ({ left, gestures, toName }: Table): boolean =>
  left > 0 && gestures.length === 0 && toName.length === 0;

/** Whether the page knows every card. */
export const canPeek = ({ isReal, hasSecrets }: Table): boolean => !isReal || !hasSecrets;

/** A move, and the chance of a win for a player who makes it and then follows the hints. */
export interface Prospect extends NamedMove {
  chance: number;
  /** As in "about 41%". */
  inWords: string;
}

/** A move of a game, beside the advised one. */
export interface Moment {
  taken: Prospect;
  advised: Prospect;
  isBadPlay: boolean;
  /** Whether it showed a card that had not been seen. */
  turnsUp: boolean;
  /** The chance after it, if it is the last move and that can be known. */
  ending: number | null;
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
  /** Its first move, in words. */
  instead: string;
  /** Whether it looked as good as that move, to a player who could not peek. */
  isLuck: boolean;
}

export interface Blame {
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
    [blame: `${string}.blame`]: [Position, Blame];
    [decide: `${string}.decide`]: [Position & { difficulty?: string }, Outcome["result"]];
    /** The advised move comes first. If there is none, there is nothing. */
    [advise: `${string}.advise`]: [Position & { all?: boolean }, Prospect[]];
    [weigh: `${string}.weigh`]: [Position & { undone: string; isLast: boolean }, Moment];
    [rules: `${string}.rules`]: [Pick<Position, "options">, RulesInWords];
    "own.check": [{ text: string }, RulesInWords];
  }
}
