// What the table says about a game. Cards stay in the engine's spelling, for <Prose> to draw.
import type { Words } from "../../ui/status";
import { countOfCards } from "../../ui/words";
import { hourOf } from "./geometry";
import type { ClockGame, Draw } from "./protocol";
import type { Scene } from "./scene";

export function pileName(pile: string): string {
  const hour = hourOf(pile);
  return hour ? `${hour} o’clock` : "the centre";
}

export function drawText({ won, exposed, best }: Draw): string {
  return won ? "wins" : `${countOfCards(exposed)}${best ? ", best" : ""}`;
}

export function statusOf(game: ClockGame, { last, next, phase, piles }: Scene): Words {
  const hidden = countOfCards(piles.flatMap(({ faceDown }) => faceDown).length);
  if (!last) {
    return [
      "Turn over all the cards, with the fourth king last.",
      "Each card goes to its own hour, and the next card comes from there. Press Play, or tap the glowing pile.",
    ];
  }
  if (phase === "playing") {
    return [`${last.card} goes to ${pileName(last.to)}.`, `It came from ${pileName(last.from)}.`];
  }
  if (phase === "drawing") {
    return [
      `${last.card} is the fourth king.`,
      next
        ? `Your draw is from ${pileName(next.from)}. Go on, or choose another glowing pile.`
        : "You have one draw left. Choose a glowing pile.",
    ];
  }
  if (phase === "won")
    return ["You won! The clock is complete.", `${last.card} was the last card.`];
  const stop =
    game.moves.length > game.classicMoves
      ? "went to a pile with no card left to turn"
      : "was the fourth king";
  return [`You lost, with ${hidden} face down.`, `${last.card} ${stop}.`];
}
