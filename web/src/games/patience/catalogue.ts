// What the page must know of each patience before it asks anything. The engine's listings say it,
// and vite.config.ts asks them when the page is built.

/** Values for a game's options, by their names on the command line. */
export type Options = Record<string, string>;

export interface Entry {
  name: string;
  title: string;
  /** A few words, which follow the title and a colon. */
  line: string;
  family: string;
  /** The first headline of a game. */
  goal: string;
  /** Whether it can be written as a rules file. */
  hasFile: boolean;
  usual: Options;
  /** The option that is offered beside the table, with a name for each of some values. */
  menu?: { field: string; choices: Record<string, string> };
}

declare const ENGINE_CATALOGUE: Entry[];
export const CATALOGUE = ENGINE_CATALOGUE;

export const FIRST_RULES = `name = "Ladder"
columns = [2, 3, 4, 5, 6, 7]
build = "alternate-colours"
move = "run"
cells = 1
draw = 2
`;

/** Its one option is the text of a rules file. */
export const OWN_GAME: Entry = {
  name: "own",
  title: "Your own game",
  line: "write down the rules of any game that builds on columns, and play it",
  family: "A game that is not here",
  goal: "Send every card home.",
  hasFile: false,
  usual: { rules: FIRST_RULES },
};
