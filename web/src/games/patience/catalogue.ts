// What the page must know of each patience before it asks anything. The engine's listings say it,
// and vite.config.ts asks them when the page is built.

/** One of a game's choices of rules. */
export interface Option {
  /** As on the command line, without its dashes. */
  field: string;
  /** Each value and its name. */
  choices: Record<string, string>;
  usual: string;
}

export interface Entry {
  name: string;
  title: string;
  /** A few words, which follow the title and a colon. */
  line: string;
  /** The first headline of a game. */
  goal: string;
  /** What a board holds. */
  board: string;
  options: Option[];
}

declare const ENGINE_CATALOGUE: Entry[];
export const CATALOGUE = ENGINE_CATALOGUE;
