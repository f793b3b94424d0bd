// This game's part of a link. The format is permanent: see docs/web.md.
import type { LinkFormat } from "../../game";
import { WORD, wordsOf } from "../../link-fields";
import { OPPONENTS, type Opponent } from "./protocol";

export interface HelaniPlay {
  opponent: Opponent;
  moves: string[];
}

export const DEFAULT_OPPONENT = "greedy";

export const format: LinkFormat<HelaniPlay> = {
  readDeal(fields) {
    const costs = fields.list("costs")?.join(" ");
    return costs && `${fields.required("start", WORD)} ${fields.required("end", WORD)}\n${costs}`;
  },
  writeDeal(text) {
    const [start, end, ...costs] = wordsOf(text);
    return { costs: costs.join("-"), start, end };
  },
  readPlay: (fields) => ({
    moves: fields.list("moves") ?? [],
    opponent: fields.choice("opponent", OPPONENTS, DEFAULT_OPPONENT),
  }),
  writePlay: ({ opponent, moves }) => ({
    opponent: opponent !== DEFAULT_OPPONENT && opponent,
    moves: moves.join("-"),
  }),
  lists: { moves: "-" },
};
