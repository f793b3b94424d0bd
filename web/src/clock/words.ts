// What the table says about a game. Cards stay in the engine's spelling, for <Prose> to draw.
import type { ClockGame } from "../engine/protocol";
import { countOfCards } from "../ui/words";
import { hourOf } from "./geometry";
import type { Scene } from "./scene";

export function pileName(pile: string): string {
  const hour = hourOf(pile);
  return hour ? `${hour} o’clock` : "the centre";
}

/** A headline, and what to know or do next. */
export function statusOf(game: ClockGame, { last, phase, piles }: Scene): [string, string] {
  const hidden = countOfCards(piles.flatMap(({ faceDown }) => faceDown).length);
  if (!last) {
    return [
      "Turn every card before the fourth king.",
      "Each card goes to its own hour, where the next is turned. Press Play, or tap the lit pile.",
    ];
  }
  if (phase === "playing") {
    return [`${last.card} goes to ${pileName(last.to)}.`, `It came from ${pileName(last.from)}.`];
  }
  if (phase === "drawing") {
    return [`${last.card} is the fourth king.`, "You have one draw left. Choose a lit pile."];
  }
  if (phase === "won") return ["Won! The clock is complete.", `${last.card} was the last card.`];
  const stop =
    game.moves.length > game.classicMoves ? "found its pile empty" : "was the fourth king";
  return [`Lost, with ${hidden} face down.`, `${last.card} ${stop}.`];
}
