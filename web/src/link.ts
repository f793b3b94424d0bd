// The address holds the whole game. The format is permanent: see docs/web.md.
import type { Dealt, Game, Link } from "./game";
import { FieldReader, writeFields } from "./link-fields";
import type { Result } from "./engine/protocol";

const VERSION = "1";

/** The opening of a deal, under the rules of `like` or else the usual ones. */
export function opening(game: Game, { deal, title }: Dealt, like?: object): Link {
  return { game, deal, title, ...game.opening(like) };
}

export function titleOf({ deal, title }: Dealt): string {
  return title || ("number" in deal ? `Deal ${deal.number}` : "Your deal");
}

/**
 * The address from its "#" on. Defaults are left out. The version comes last: every link needs
 * one, so a link that is cut anywhere is seen to be damaged.
 */
export function formatLink(link: Link): string {
  const { game, deal, title } = link;
  const dealFields = "number" in deal ? { deal: deal.number } : game.format.writeDeal(deal.text);
  const playFields = game.format.writePlay(link);
  return writeFields({ game: game.name, ...dealFields, title, ...playFields, v: VERSION });
}

function readVersion(fields: FieldReader): void {
  const version = fields.optional("v", /^\d*$/);
  if (!version) throw new Error(`it has no "v=${VERSION}" at its end, so it may be cut short`);
  if (version !== VERSION) throw new Error(`this page reads only v=${VERSION} links`);
}

function readGame(fields: FieldReader, games: readonly Game[]): Game {
  const name = fields.required("game");
  const game = games.find((each) => each.name === name);
  if (!game) throw new Error(`this page has no game called "${name}"`);
  return game;
}

export function readDeal(fields: FieldReader, game: Game): Dealt["deal"] {
  const text = game.format.readDeal(fields);
  return text === undefined ? { number: fields.required("deal") } : { text };
}

/** What `read` gives, or why it failed. */
export function attempt<T>(read: () => T): Result<T> {
  try {
    return { answer: read() };
  } catch (error) {
    return { error: { cause: (error as Error).message } };
  }
}

/** Checks only the form. Whether the deal and the moves are legal is for the engine to say. */
export function parseLink(hash: string, games: readonly Game[]): Result<Link> {
  return attempt(() => {
    const fields = new FieldReader(hash);
    readVersion(fields);
    const game = readGame(fields, games);
    const dealt = { deal: readDeal(fields, game), title: fields.optional("title") };
    const link = { game, ...dealt, ...game.format.readPlay(fields) };
    fields.finish();
    return link;
  });
}
