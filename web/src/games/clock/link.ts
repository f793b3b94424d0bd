// This game's part of a link. The format is permanent: see docs/web.md.
import type { LinkFormat } from "../../game";
import { wordsOf } from "../../link-fields";
import { RULES, type Rules } from "./protocol";

export interface ClockPlay {
  rules: Rules;
  draw?: string;
  step: number;
}

export const DEFAULT_RULES = "classic";

export const format: LinkFormat<ClockPlay> = {
  readDeal: (fields) => fields.list("deck")?.join(" "),
  writeDeal: (text) => ({ deck: wordsOf(text).join("-") }),
  readPlay: (fields) => ({
    rules: fields.choice("rules", RULES, DEFAULT_RULES),
    draw: fields.optional("draw"),
    step: Number(fields.optional("step", /^\d{1,9}$/) ?? 0),
  }),
  writePlay: ({ rules, draw, step }) => ({ rules: rules !== DEFAULT_RULES && rules, draw, step }),
  lists: {},
};
