// Outside the games' own folders, only this file names a game.
import type { Game } from "../game";
import { clock } from "./clock/game";
import { helani } from "./helani/game";
import { CATALOGUE } from "./patience/catalogue";
import { patience } from "./patience/game";

/** In the order of the menu. */
export const GAMES: readonly Game[] = [helani, clock, ...CATALOGUE.map(patience)];
