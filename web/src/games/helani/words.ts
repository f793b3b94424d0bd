// What the table says about a game. Cards stay in the engine's spelling, for <Prose> to draw.
import type { Words } from "../../ui/status";
import { countOfCards, either, grouped } from "../../ui/words";
import type { HelaniGame, Opponent, Outcome } from "./protocol";

const HER_WAY: Record<Opponent, string> = {
  greedy: "Helani takes the most expensive neighbour.",
  perfect: "Helani takes the card that is worst for you.",
  none: "You pick every card yourself.",
};

export function outcomeText({ cost, cards }: Outcome): string {
  return cost === null ? "a dead end" : `${grouped(cost)} in ${countOfCards(cards)}`;
}

export function statusOf(game: HelaniGame, opponent: Opponent): Words {
  const last = game.turns.at(-1);
  const picks = either(game.picks.map(({ card }) => card));
  if (!last) {
    return [
      `Get from ${game.start} to ${game.end} as cheaply as you can.`,
      `Pick a glowing card. Opposite edges are joined. ${HER_WAY[opponent]}`,
    ];
  }
  const took = `${last.side === "player" ? "You" : "Helani"} took ${last.card}.`;
  if (game.status === "finished") {
    return [`${took} The path is complete.`, `It cost ${outcomeText(game.total)}.`];
  }
  if (game.status === "dead-end") {
    return [
      `${took} This is a dead end.`,
      `The path can no longer reach ${game.end}. Press Undo to try another way.`,
    ];
  }
  if (game.turn === "helani") return [took, "Helani is choosing…"];
  return [`${took} Your turn.`, `Pick ${picks}.`];
}
