import { dealer } from "../../engine/client";
import type { Game } from "../../game";
import { PICTURE, type Sketch } from "../../ui/picture";
import { hourOf, onDial, PILE_RADIUS } from "./geometry";
import { DEFAULT_RULES, format, type ClockPlay } from "./link";
import type { ClockGame } from "./protocol";
import { ClockTable } from "./table";

/** A game that is nearly won. */
function sketch(): Sketch {
  const [width, height] = [20, 28];
  const cards = "AS 2H 3C 4 5D 6S 7H 8 9C TD J QS KH".split(" ").map((card) => {
    const { x, y } = onDial(hourOf(card.charAt(0)), PILE_RADIUS);
    const corner = {
      x: PICTURE.width / 2 + (x - 50) * 1.9 - width / 2,
      y: PICTURE.height / 2 + (y - 50) * 1.52 - height / 2,
    };
    return card.length > 1 ? { ...corner, card } : { ...corner, look: "back" as const };
  });
  return { width, height, cards };
}

export const clock: Game<ClockPlay, ClockGame> = {
  name: "clock",
  title: ["Clock", " Patience"],
  line: "Send each card to its hour, and hope that the fourth king comes last.",
  family: "Contest problems",
  sketch: () => Promise.resolve(sketch()),
  format,
  opening: (like) => ({ rules: like?.rules ?? DEFAULT_RULES, step: 0 }),
  progress: ({ step }) => step,
  read: (text) => dealer.ask("clock.read", { text }),
  async show(link) {
    const { deal, rules, draw, step } = link;
    const { answer: view, error } = await dealer.ask("clock.game", { deal, rules, draw });
    if (error) return { error };
    const steps = view.moves.length;
    if (step > steps) return { error: { cause: `the game has ${steps} steps, not ${step}` } };
    // A link may spell its draw in any way.
    return { answer: { link: { ...link, draw: view.moves[view.classicMoves]?.from }, view } };
  },
  Table: ClockTable,
};
