// Outside the games' own folders, only this file names a game.
import type { Game } from "../game";
import { clock } from "./clock/game";
import { helani } from "./helani/game";
import { CATALOGUE, OWN_GAME } from "./patience/catalogue";
import { patience } from "./patience/game";

const POPULAR = "helani clock klondike spider freecell pyramid tripeaks golf yukon".split(" ");

const ALL: Game[] = [helani, clock, ...[...CATALOGUE, OWN_GAME].map(patience)];

for (const game of ALL) game.isPopular = POPULAR.includes(game.name);

const placeOf = ({ name, isPopular }: Game): number =>
  isPopular ? POPULAR.indexOf(name) : POPULAR.length;

/** In the order of the front page. */
export const GAMES: readonly Game[] = ALL.sort((a, b) => placeOf(a) - placeOf(b));
