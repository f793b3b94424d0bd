// What the table says about a game. Cards stay in the engine's spelling, for <Prose> to draw.
import type { HelaniGame, Opponent, Outcome } from "../engine/protocol";
import { countOfCards, either, grouped } from "../ui/words";

const HER_WAY: Record<Opponent, string> = {
  greedy: "Helani answers with the dearest neighbour.",
  perfect: "Helani answers with whatever is worst for you.",
  none: "You lay every card yourself.",
};

export function outcomeText({ cost, cards }: Outcome): string {
  return cost === null ? "a dead end" : `${grouped(cost)} in ${countOfCards(cards)}`;
}

/** A headline, and what to know or do next. */
export function statusOf(game: HelaniGame, opponent: Opponent): [string, string] {
  const last = game.turns.at(-1);
  const picks = either(game.picks.map(({ card }) => card));
  if (!last) {
    return [
      `Get from ${game.start} to ${game.end} as cheaply as you can.`,
      `Pick a glowing card; the edges wrap round. ${HER_WAY[opponent]}`,
    ];
  }
  const took = `${last.side === "player" ? "You" : "Helani"} took ${last.card}.`;
  if (game.status === "finished") {
    return [`${took} The path is complete.`, `It cost ${outcomeText(game.total)}.`];
  }
  if (game.status === "dead-end") {
    return [`${took} Dead end.`, `There is no way left to ${game.end}. Undo to try another.`];
  }
  if (game.turn === "helani") return [took, "Helani is choosing…"];
  return [`${took} Your turn.`, `Pick ${picks}.`];
}
