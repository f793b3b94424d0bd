// What the shared parts of the page know about a game.
import type { JSX } from "preact";
import type { DealSource, Fault } from "./engine/protocol";
import type { FieldReader, FieldValues } from "./link-fields";

/**
 * `Play` is the game's settings and moves. A plain `Game` is any game: the types in this file
 * use methods so that TypeScript allows that, and it is safe because a link carries its own game.
 */
export interface Game<Play = object> {
  /** As in links, file names and the engine's requests. */
  name: string;
  /** A narrow screen shows only the first part. */
  title: [short: string, rest: string];
  /** What a pasted deal should look like. */
  pasteHint: string;
  format: LinkFormat<Play>;
  /** The play before any move, with the settings of `like` or else the default ones. */
  opening(like?: Play): Play;
  /** Asks the engine whether it can deal this. */
  checkDeal(deal: DealSource): Promise<{ error?: Fault }>;
  Table(props: TableProps<Play>): JSX.Element;
}

/** A game's own fields in a link. Once released they never change, nor does their order. */
export interface LinkFormat<Play> {
  /** The text of a pasted deal, or nothing if the link has none. */
  readDeal(fields: FieldReader): string | undefined;
  writeDeal(words: string[]): FieldValues;
  readPlay(fields: FieldReader): Play;
  writePlay(play: Play): FieldValues;
}

export interface Dealt {
  deal: DealSource;
  title?: string;
}

/** All that is needed to restore a game. */
export type Link<Play = object> = { game: Game<Play> } & Dealt & Play;

export interface Navigation<Play = object> {
  /** Moves on within a game. */
  update(this: void, link: Link<Play>): void;
  /** Starts another game, so that Back returns to this one. */
  open(this: void, link: Link<Play>): void;
}

export type TableProps<Play> = { link: Link<Play> } & Navigation<Play>;
