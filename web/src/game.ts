// What the shared parts of the page know about a game.
import type { JSX } from "preact";
import type { DealSource, Fault, Paste, Result } from "./engine/protocol";
import type { FieldReader, FieldValues } from "./link-fields";
import type { Sketch } from "./ui/picture";

/**
 * `Play` is the game's settings and moves, and `View` is what the engine makes of them. A plain
 * `Game` is any game: the types in this file use methods so that TypeScript allows that, and it is
 * safe because a link carries its own game.
 */
export interface Game<Play = object, View = object> {
  /** As in links, file names and the engine's requests. */
  name: string;
  /** Where room is short, only the first part is shown. */
  title: [short: string, rest: string];
  /** For the front page. */
  line: string;
  family: string;
  isPopular?: boolean;
  sketch(): Promise<Sketch>;
  format: LinkFormat<Play>;
  /** The play before any move, with the settings of `like` or else the default ones. */
  opening(like?: Play): Play;
  /** How many moves it holds, counting any that were undone. */
  progress(play: Play): number;
  /** The deals in a pasted text, under the settings of `like` or else the default ones. */
  read(text: string, like?: Play): Promise<Result<Paste>>;
  /** Has the engine play the link. The link that comes back is in the engine's own spelling. */
  show(link: Link<Play>): Promise<Result<Shown<Play, View>>>;
  /** A short search, if the game offers deals that can be won. Another difficulty counts as lost. */
  decide?(
    link: Link<Play>,
    difficulty: string | undefined,
    signal: AbortSignal,
  ): Promise<Result<"won" | "lost" | "unknown">>;
  /** Whether its table has the dialog "Help me with my game". */
  canSetUp?: boolean;
  Table(props: TableProps<Play, View>): JSX.Element;
}

/** A game's own fields in a link. Once released they never change. */
export interface LinkFormat<Play> {
  /** The text of a pasted deal, or nothing if the link has none. */
  readDeal(fields: FieldReader): string | undefined;
  writeDeal(text: string): FieldValues;
  readPlay(fields: FieldReader): Play;
  /** Names every field, each after those that it depends on. */
  writePlay(play: Play): FieldValues;
  /** The fields that list moves, each with what stands between them. */
  lists: Partial<Record<string, string>>;
}

export interface Dealt {
  deal: DealSource;
  title?: string;
}

/** Opens the deal, or says why it cannot be played. */
export type PlayDeal = (game: Game, dealt: Dealt) => Promise<Fault | undefined>;

/** All that is needed to restore a game. */
export type Link<Play = object> = { game: Game<Play> } & Dealt & Play;

/** A link and the engine's answer to it. They change only together. */
export interface Shown<Play = object, View = object> {
  link: Link<Play>;
  view: View;
  /** What the game is called, if the link decides that. */
  name?: string;
}

/** What should change in a game, or nothing. */
export type Change<Play> = Partial<Play> | false | undefined;

/**
 * Moves on within the game. `change` is called when all earlier changes have been made, so it must
 * work from `now`, which may be later than what is shown.
 */
export type Update<Play = object, View = object> = {
  update(change: (now: Shown<Play, View>) => Change<Play> | Promise<Change<Play>>): void;
}["update"];

export interface TableProps<Play, View> {
  shown: Shown<Play, View>;
  /** Counts the games opened. What a table remembers about one is no use in the next. */
  visit: number;
  /** Whether some changes are still waiting for the engine. */
  busy: boolean;
  /** For what the player does. */
  update: Update<Play, View>;
  /** For a move that the page makes unasked. It never takes the place of another saved game. */
  proceed: Update<Play, View>;
}
