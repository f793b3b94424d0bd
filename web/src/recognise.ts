// Which games a pasted text is a deal of.
import type { Paste, Result } from "./engine/protocol";
import type { Game, Link } from "./game";
import { savedLink } from "./shelf";

/** Many games are dealt alike. Only so many are offered, the popular ones first. */
const MOST_OFFERED = 3;

export interface Reading {
  game: Game;
  paste: Paste;
}

/** The shape of a text: a dot for each word, and the brackets that tell Klondike from Pyramid. */
function outline(text: string): string {
  const lines = text.split("\n").map((line) => line.replace(/[^\s<]+/g, ".").replace(/\s/g, ""));
  return `|${lines.filter(Boolean).join("|")}|`;
}

/**
 * Reads a text as a deal of the game on the table, and finds the other games that it is more likely meant for.
 * Some forms fit several games, so a game whose own layout the text has is preferred.
 */
export async function recognise(
  text: string,
  own: Link,
  games: readonly Game[],
): Promise<Result<Paste> & { others: Reading[] }> {
  const lines = outline(text);
  const hasLayout = (paste?: Paste): boolean =>
    paste?.deals[0] !== undefined && lines.includes(outline(paste.deals[0].text));

  const reply = await own.game.read(text, own);
  const readings: Reading[] = [];
  for (const game of hasLayout(reply.answer) ? [] : games) {
    const paste = game === own.game ? undefined : (await game.read(text, savedLink(game))).answer;
    if (paste?.deals.length) readings.push({ game, paste });
  }
  const exact = readings.filter(({ paste }) => hasLayout(paste));
  const others = exact.length > 0 || reply.answer?.deals.length ? exact : readings;
  return { ...reply, others: others.slice(0, MOST_OFFERED) };
}
