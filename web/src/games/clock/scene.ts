// The table after some number of the engine's moves.
import type { ClockGame, Move } from "./protocol";

export interface Pile {
  name: string;
  /** Both from the bottom up. */
  faceDown: string[];
  faceUp: string[];
}

export interface Scene {
  piles: Pile[];
  last?: Move;
  /** While drawing, it is the draw that was chosen before, if any. */
  next?: Move;
  phase: "playing" | "drawing" | "won" | "lost";
}

export function sceneAt(game: ClockGame, step: number): Scene {
  const played = game.moves.slice(0, step);
  const piles = game.piles.map(({ name, cards }) => ({
    name,
    faceDown: cards.filter((card) => !played.some((move) => move.card === card)).reverse(),
    faceUp: played.filter(({ to }) => to === name).map(({ card }) => card),
  }));
  const next = game.moves[step];
  const ending = game.won ? "won" : "lost";
  const mayDraw = step === game.classicMoves && game.draws.length > 0;
  return {
    piles,
    last: played.at(-1),
    next,
    phase: mayDraw ? "drawing" : next ? "playing" : ending,
  };
}
