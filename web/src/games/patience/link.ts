// A patience's part of a link. The format is permanent: see docs/web.md.
import type { Link, LinkFormat } from "../../game";
import type { FieldReader } from "../../link-fields";
import type { Position } from "./protocol";

export interface PatiencePlay {
  variant?: string;
  moves: string[];
  /** The moves that Redo would make, in order. */
  undone: string[];
}

/** A game's choice of rules. */
export interface Option {
  /** As on the command line, without its dashes. */
  field: string;
  /** Each value and its name. */
  choices: Record<string, string>;
  usual: string;
}

const readMoves = (fields: FieldReader, name: string): string[] =>
  fields.optional(name)?.split(" ") ?? [];

export function formatFor(option?: Option): LinkFormat<PatiencePlay> {
  return {
    readDeal: (fields) => fields.optional("board"),
    writeDeal: (text) => ({ board: text.trimEnd() }),
    readPlay: (fields) => ({
      variant: option && fields.choice(option.field, Object.keys(option.choices), option.usual),
      moves: readMoves(fields, "moves"),
      undone: readMoves(fields, "undone"),
    }),
    writePlay: ({ variant, moves, undone }) => ({
      ...(option && { [option.field]: variant !== option.usual && variant }),
      moves: moves.join(" "),
      undone: undone.join(" "),
    }),
    separator: " ",
  };
}

export function positionOf({ deal, variant, moves }: Link<PatiencePlay>): Position {
  return { deal, variant, moves: moves.join(" ") };
}

/** The play after so many of its moves, counting those undone. */
export function wound({ moves, undone }: PatiencePlay, count: number): PatiencePlay {
  const all = [...moves, ...undone];
  return { moves: all.slice(0, count), undone: all.slice(count) };
}

/** The play after more moves. Redo is kept for as long as they follow it. */
export function played(play: PatiencePlay, more: string[]): PatiencePlay {
  const follows = more.every((move, i) => move === play.undone[i]);
  return { moves: [...play.moves, ...more], undone: follows ? play.undone.slice(more.length) : [] };
}
