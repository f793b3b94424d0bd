// The address holds the whole game. The format is permanent: see docs/web.md.
import type { Dealt, Game, Link } from "./game";
import { FieldReader, mustBe, writeFields } from "./link-fields";

export interface DamagedLink {
  game?: undefined;
  cause: string;
}

const VERSION = "1";

/** The opening of a deal, under the rules of `like`. */
export function opening(like: Link, { deal, title }: Dealt): Link {
  return { game: like.game, deal, title, ...like.game.opening(like) };
}

/** A numbered deal picked by chance, short enough to read out. */
export function anyDeal(): Dealt {
  return { deal: { number: String(1 + Math.floor(Math.random() * 999_999)) } };
}

export function newGame(game: Game): Link {
  return { game, ...anyDeal(), ...game.opening() };
}

export function titleOf({ deal, title }: Dealt): string {
  return title || ("number" in deal ? `Deal ${deal.number}` : "Your deal");
}

/** The address from its "#" on. Defaults are left out. */
export function formatLink(link: Link): string {
  const { game, deal, title } = link;
  const dealFields =
    "number" in deal ? { deal: deal.number } : game.format.writeDeal(deal.text.match(/\w+/g) ?? []);
  const playFields = game.format.writePlay(link);
  return writeFields({ v: VERSION, game: game.name, ...dealFields, title, ...playFields });
}

function readGame(fields: FieldReader, games: readonly Game[]): Game {
  const name = fields.required("game");
  const names = games.map((game) => game.name);
  return games[names.indexOf(name)] ?? mustBe("game", names);
}

function readLink(fields: FieldReader, games: readonly Game[]): Link {
  if (fields.required("v") !== VERSION) throw new Error(`this page reads only v=${VERSION} links`);
  const game = readGame(fields, games);
  const text = game.format.readDeal(fields);
  const deal = text === undefined ? { number: fields.required("deal") } : { text };
  return { game, deal, title: fields.optional("title"), ...game.format.readPlay(fields) };
}

/** Checks only the form. Whether the deal and the moves are legal is for the engine to say. */
export function parseLink(hash: string, games: readonly Game[]): Link | DamagedLink {
  try {
    const fields = new FieldReader(hash);
    const link = readLink(fields, games);
    fields.finish();
    return link;
  } catch (error) {
    return { cause: (error as Error).message };
  }
}
