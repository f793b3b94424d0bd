// The address holds the whole game. The format is permanent: see docs/web.md.
import { OPPONENTS, RULES, type DealSource, type Opponent, type Rules } from "./engine/protocol";

export const GAMES = ["helani", "clock"] as const;
export type GameName = (typeof GAMES)[number];

export interface Dealt {
  deal: DealSource;
  title?: string;
}

export interface HelaniLink extends Dealt {
  game: "helani";
  opponent: Opponent;
  moves: string[];
}

export interface ClockLink extends Dealt {
  game: "clock";
  rules: Rules;
  draw?: string;
  step: number;
}

export type Link = HelaniLink | ClockLink;

export interface DamagedLink {
  game?: undefined;
  cause: string;
}

const VERSION = "1";
const WORD = /^\w+$/;
const WORDS = /^\w+(-\w+)*$/;

/** The opening of a deal, under the rules of `like`. */
export function opening(like: Link, { deal, title }: Dealt): Link {
  return like.game === "helani"
    ? { game: like.game, deal, title, opponent: like.opponent, moves: [] }
    : { game: like.game, deal, title, rules: like.rules, step: 0 };
}

/** A numbered deal picked by chance, short enough to read out. */
export function anyDeal(): Dealt {
  return { deal: { number: String(1 + Math.floor(Math.random() * 999_999)) } };
}

export function newGame(game: GameName): Link {
  return game === "helani"
    ? { game, ...anyDeal(), opponent: "greedy", moves: [] }
    : { game, ...anyDeal(), rules: "classic", step: 0 };
}

export function titleOf({ deal, title }: Dealt): string {
  return title || ("number" in deal ? `Deal ${deal.number}` : "Your deal");
}

function dealFields({ game, deal }: Link): Record<string, string | undefined> {
  if ("number" in deal) return { deal: deal.number };
  const words = deal.text.match(/\w+/g) ?? [];
  if (game === "clock") return { deck: words.join("-") };
  // The costs come first, so that a link cut short in its last cost is not another valid deal.
  return { costs: words.slice(2).join("-"), start: words[0], end: words[1] };
}

/** The address from its "#" on. Defaults are left out. */
export function formatLink(link: Link): string {
  const play =
    link.game === "helani"
      ? { opponent: link.opponent !== "greedy" && link.opponent, moves: link.moves.join("-") }
      : { rules: link.rules !== "classic" && link.rules, draw: link.draw, step: link.step };
  const fields = { v: VERSION, game: link.game, ...dealFields(link), title: link.title, ...play };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, String(value));
  return `#${query.toString()}`;
}

/** A link's fields. Each is taken once, so that any left over can be reported. */
class Fields {
  readonly #query: URLSearchParams;

  constructor(hash: string) {
    this.#query = new URLSearchParams(hash.slice(1));
  }

  optional(name: string, form = /^/): string | undefined {
    const [value, repeat] = this.#query.getAll(name);
    if (repeat !== undefined) throw new Error(`it has "${name}" twice`);
    if (value !== undefined && !form.test(value)) throw new Error(`its "${name}" cannot be read`);
    this.#query.delete(name);
    return value;
  }

  required(name: string, form?: RegExp): string {
    const value = this.optional(name, form);
    if (value === undefined) throw new Error(`it has no "${name}"`);
    return value;
  }

  choice<T extends string>(name: string, choices: readonly T[], fallback?: T): T {
    const value = fallback ? (this.optional(name) ?? fallback) : this.required(name);
    const choice = choices.find((each) => each === value);
    if (!choice) throw new Error(`its "${name}" must be ${choices.join(" or ")}`);
    return choice;
  }

  finish(): void {
    for (const name of this.#query.keys()) throw new Error(`"${name}" does not belong in it`);
  }
}

function readDeal(fields: Fields, game: GameName): DealSource {
  const list = fields.optional(game === "clock" ? "deck" : "costs", WORDS)?.replaceAll("-", " ");
  if (list === undefined) return { number: fields.required("deal") };
  if (game === "clock") return { text: list };
  return { text: `${fields.required("start", WORD)} ${fields.required("end", WORD)}\n${list}` };
}

function readLink(fields: Fields): Link {
  if (fields.required("v") !== VERSION) throw new Error(`this page reads only v=${VERSION} links`);
  const game = fields.choice("game", GAMES);
  const dealt = { deal: readDeal(fields, game), title: fields.optional("title") };
  if (game === "helani") {
    const moves = fields.optional("moves", WORDS)?.split("-") ?? [];
    return { game, ...dealt, opponent: fields.choice("opponent", OPPONENTS, "greedy"), moves };
  }
  return {
    game,
    ...dealt,
    rules: fields.choice("rules", RULES, "classic"),
    draw: fields.optional("draw"),
    step: Number(fields.optional("step", /^\d{1,9}$/) ?? 0),
  };
}

/** Checks only the form. Whether the deal and the moves are legal is for the engine to say. */
export function parseLink(hash: string): Link | DamagedLink {
  try {
    const fields = new Fields(hash);
    const link = readLink(fields);
    fields.finish();
    return link;
  } catch (error) {
    return { cause: (error as Error).message };
  }
}
