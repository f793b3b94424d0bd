// Picks a deal, and one that can be won if the player wants that.
import type { Result } from "./engine/protocol";
import type { Game, Link } from "./game";
import { opening } from "./link";
import { isOn } from "./storage";

/** How long a player may be kept waiting. */
export const SEARCH_SECONDS = 4;

/** Picked by chance, and short enough to read out. */
const anyNumber = (): string => String(1 + Math.floor(Math.random() * 999_999));

/** When time runs out it gives an undecided deal, or else the one that it was looking at. */
export async function newDeal(
  game: Game,
  like: object | undefined,
  signal: AbortSignal,
): Promise<Result<{ link: Link; isUnproved?: boolean }>> {
  const pick = (): Link => opening(game, { deal: { number: anyNumber() } }, like);
  if (!game.decide || !isOn("winnable")) return { answer: { link: pick() } };

  const search = new AbortController();
  const stopped = new Promise<undefined>((resolve) => {
    const stop = (): void => {
      search.abort();
      resolve(undefined);
    };
    signal.addEventListener("abort", stop);
    setTimeout(stop, SEARCH_SECONDS * 1000);
  });
  for (let undecided: Link | undefined; ;) {
    const link = pick();
    const reply = await Promise.race([stopped, game.decide(link, search.signal)]);
    if (!reply) return { answer: { link: undecided ?? link, isUnproved: true } };
    if (reply.error) return reply;
    if (reply.answer === "won") return { answer: { link } };
    if (reply.answer === "unknown") undecided = link;
  }
}
