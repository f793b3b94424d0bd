// Which games a pasted text is a deal of.
import { dealer } from "./engine/client";
import type { Paste, Result } from "./engine/protocol";
import type { Game } from "./game";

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
 * Reads a text as a deal of `own`, and finds the other games that it is more likely meant for.
 * Some forms fit several games, so a game whose own layout the text has is preferred.
 */
export async function recognise(
  text: string,
  own: Game,
  games: readonly Game[],
): Promise<Result<Paste> & { others: Reading[] }> {
  const read = (game: Game): Promise<Result<Paste>> => dealer.ask(`${game.name}.read`, { text });
  const lines = outline(text);
  const hasLayout = (paste?: Paste): boolean =>
    paste?.deals[0] !== undefined && lines.includes(outline(paste.deals[0].text));

  const reply = await read(own);
  const readings: Reading[] = [];
  for (const game of hasLayout(reply.answer) ? [] : games) {
    const paste = game === own ? undefined : (await read(game)).answer;
    if (paste?.deals.length) readings.push({ game, paste });
  }
  const exact = readings.filter(({ paste }) => hasLayout(paste));
  return { ...reply, others: exact.length > 0 || reply.answer?.deals.length ? exact : readings };
}
