// A patience's part of a link. The format is permanent: see docs/web.md.
import type { Link, LinkFormat } from "../../game";
import type { FieldReader } from "../../link-fields";
import type { Option } from "./catalogue";
import type { Position } from "./protocol";

export interface PatiencePlay {
  /** A value for each option of the game, by its field. */
  options: Record<string, string>;
  moves: string[];
  /** The moves that Redo would make, in order. */
  undone: string[];
}

type Line = Omit<PatiencePlay, "options">;

const readMoves = (fields: FieldReader, name: string): string[] =>
  fields.optional(name)?.split(" ") ?? [];

/** An object with a value for each option, under its field. */
export const byField = <T>(options: Option[], value: (option: Option) => T): Record<string, T> =>
  Object.fromEntries(options.map((option) => [option.field, value(option)]));

export function formatFor(options: Option[]): LinkFormat<PatiencePlay> {
  return {
    readDeal: (fields) => fields.optional("board"),
    writeDeal: (text) => ({ board: text.trimEnd() }),
    readPlay: (fields) => ({
      options: byField(options, ({ field, choices, usual }) =>
        fields.choice(field, Object.keys(choices), usual),
      ),
      moves: readMoves(fields, "moves"),
      undone: readMoves(fields, "undone"),
    }),
    writePlay: ({ options: chosen, moves, undone }) => ({
      ...byField(options, ({ field, usual }) => chosen[field] !== usual && chosen[field]),
      moves: moves.join(" "),
      undone: undone.join(" "),
    }),
    separator: " ",
  };
}

export function positionOf({ deal, options, moves }: Link<PatiencePlay>): Position {
  return { deal, options, moves: moves.join(" ") };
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
