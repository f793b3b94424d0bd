// A patience's part of a link. The format is permanent: see docs/web.md.
import type { Link, LinkFormat } from "../../game";
import type { FieldReader } from "../../link-fields";
import { OWN_GAME, type Entry, type Options } from "./catalogue";
import type { Position } from "./protocol";

export interface PatiencePlay {
  /** A value for each option of the game. */
  options: Options;
  /** Whether the game is played somewhere else, and which cards have turned up there. */
  real: boolean;
  named: string[];
  moves: string[];
  /** The moves that Redo would make, in order. */
  undone: string[];
}

type Line = Pick<PatiencePlay, "moves" | "undone">;

const readList = (fields: FieldReader, name: string): string[] =>
  fields.optional(name)?.split(" ") ?? [];

/** The engine judges the options' values. */
export function formatFor(entry: Entry): LinkFormat<PatiencePlay> {
  const byField = <T>(value: (field: string, usual: string) => T): Record<string, T> =>
    Object.fromEntries(Object.entries(entry.usual).map(([it, usual]) => [it, value(it, usual)]));
  // A rules file has no default that a later release must keep to.
  const isOwn = entry === OWN_GAME;
  return {
    readDeal: (fields) => fields.optional("board"),
    writeDeal: (text) => ({ board: text.trimEnd() }),
    readPlay: (fields) => ({
      options: byField((it, usual) =>
        isOwn ? fields.required(it) : (fields.optional(it) ?? usual),
      ),
      real: fields.choice("real", ["no", "yes"], "no") === "yes",
      named: readList(fields, "named"),
      moves: readList(fields, "moves"),
      undone: readList(fields, "undone"),
    }),
    writePlay: ({ options, real, named, moves, undone }) => ({
      ...byField((field, usual) => (isOwn || options[field] !== usual) && options[field]),
      real: real && "yes",
      named: named.join(" "),
      moves: moves.join(" "),
      undone: undone.join(" "),
    }),
    lists: { named: " ", moves: " ", undone: " " },
  };
}

export function positionOf({ deal, options, real, named, moves }: Link<PatiencePlay>): Position {
  return { deal, options, real, named: named.join(" "), moves: moves.join(" ") };
}

/** The play after so many of its moves, counting those undone. */
export function wound({ moves, undone }: Line, count: number): Line {
  const all = [...moves, ...undone];
  return { moves: all.slice(0, count), undone: all.slice(count) };
}

/** The play after more moves. Redo is kept for as long as they follow it. */
export function played(play: Line, more: string[]): Line {
  const follows = more.every((move, i) => move === play.undone[i]);
  return { moves: [...play.moves, ...more], undone: follows ? play.undone.slice(more.length) : [] };
}
