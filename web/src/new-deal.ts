// Picks a deal, and one that can be won if the player wants that.
import type { Result } from "./engine/protocol";
import type { Game, Link } from "./game";
import { opening } from "./link";
import { isOn, recall } from "./storage";

/** How long a player may be kept waiting. To grade its first deal, the engine samples the game. */
const SECONDS = { any: 4, graded: 40 };

export const DIFFICULTIES = { any: "Any deal", easy: "Easy", medium: "Medium", hard: "Hard" };
export type Difficulty = keyof typeof DIFFICULTIES;

export function chosenDifficulty(): Difficulty {
  const stored = recall("difficulty") ?? "";
  return Object.hasOwn(DIFFICULTIES, stored) ? (stored as Difficulty) : "any";
}

/** Picked by chance, and short enough to read out. */
const anyNumber = (): string => String(1 + Math.floor(Math.random() * 999_999));

/** When time runs out it gives an undecided deal, or else the one that it was looking at. */
export async function newDeal(
  game: Game,
  like: object | undefined,
  signal: AbortSignal,
): Promise<Result<{ link: Link; warning?: string }>> {
  const pick = (): Link => opening(game, { deal: { number: anyNumber() } }, like);
  const grade = chosenDifficulty() === "any" ? undefined : chosenDifficulty();
  if (!game.decide || !(grade ?? isOn("winnable"))) return { answer: { link: pick() } };

  const seconds = grade ? SECONDS.graded : SECONDS.any;
  const warning = `This deal is not proved, and may be lost: no ${grade ? `${grade} deal` : "win"} was found in ${seconds} seconds.`;
  const search = new AbortController();
  const stopped = new Promise<undefined>((resolve) => {
    const stop = (): void => {
      search.abort();
      resolve(undefined);
    };
    signal.addEventListener("abort", stop);
    setTimeout(stop, seconds * 1000);
  });
  for (let undecided: Link | undefined; ;) {
    const link = pick();
    const reply = await Promise.race([stopped, game.decide(link, grade, search.signal)]);
    if (!reply) return { answer: { link: undecided ?? link, warning } };
    if (reply.error) return reply;
    if (reply.answer === "won") return { answer: { link } };
    if (reply.answer === "unknown") undecided = link;
  }
}
