// The games that the page keeps: one to resume for each game, and the recent ones. Only a player's
// own action changes or replaces a game that is worth keeping.
//
// Each recent game has a name of its own in storage, so two tabs never write over each other.
import type { Game, Link } from "./game";
import { formatLink, parseLink } from "./link";
import { forget, namesAfter, recall, remember } from "./storage";

const RECENT = "recent.";
const MOST_RECENT = 100;

const isWorthKeeping = (link?: Link): link is Link =>
  link !== undefined && (link.game.progress(link) > 0 || "text" in link.deal);

const nameOf = (link: Link): string => RECENT + formatLink(link);

/** The link that resumes this game. It may be damaged. */
export const savedHash = (game: Game): string | undefined => recall(`game.${game.name}`);

export const savedLink = (game: Game): Link | undefined =>
  parseLink(savedHash(game) ?? "", [game]).answer;

const save = (link: Link): void => remember(`game.${link.game.name}`, formatLink(link));

const isSaved = (link: Link): boolean => savedHash(link.game) === formatLink(link);

/** The latest comes first. */
function recentHashes(): string[] {
  const timeOf = (hash: string): number => Number(recall(RECENT + hash));
  return namesAfter(RECENT).sort((a, b) => timeOf(b) - timeOf(a));
}

/** The latest first, and then any that were saved but never listed. */
export function recentLinks(games: readonly Game[]): Link[] {
  const hashes = new Set([...recentHashes(), ...games.flatMap((game) => savedHash(game) ?? [])]);
  return [...hashes].map((hash) => parseLink(hash, games).answer).filter(isWorthKeeping);
}

/** For a game that a link, a reload or Back has brought. */
export function noteSeen(link: Link): void {
  if (!isWorthKeeping(savedLink(link.game))) save(link);
}

/** For a game that the player has opened, or has played on from `before`. */
export function notePlayed(link: Link, before?: Link): void {
  const now = Date.now();
  const saved = savedLink(link.game);
  if (isWorthKeeping(saved) && !recall(nameOf(saved))) remember(nameOf(saved), String(now - 1));
  if (before) forget(nameOf(before));
  if (isWorthKeeping(link)) remember(nameOf(link), String(now));
  save(link);
  for (const hash of recentHashes().slice(MOST_RECENT)) forget(RECENT + hash);
}

/** For a move that the page has made by itself. It changes only what was kept as `before`. */
export function noteFollowed(link: Link, before: Link): void {
  const time = recall(nameOf(before));
  if (time) {
    forget(nameOf(before));
    remember(nameOf(link), time);
  }
  if (isSaved(before)) save(link);
}
