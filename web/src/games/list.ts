// Outside the games' own folders, only this file names a game.
import type { Game } from "../game";
import { clock } from "./clock/game";
import { helani } from "./helani/game";

/** In the order of the menu. A newcomer is given the first. */
export const GAMES: readonly [Game, ...Game[]] = [helani, clock];
