import { dealer } from "../../engine/client";
import type { Game } from "../../game";
import type { Sketch } from "../../ui/picture";
import { DEFAULT_OPPONENT, format, type HelaniPlay } from "./link";
import { cardsOf, positionOf, type HelaniGame } from "./protocol";
import { HelaniTable } from "./table";

/** A corner of the grid, with a path across it. */
function sketch(): Sketch {
  const path = ["H4", "H5", "C5", "C6", "C7", "D7", "D8"];
  const cards = ["D", "C", "H", "S"].flatMap((suit, row) =>
    [2, 3, 4, 5, 6, 7, 8, 9].map((rank, column): Sketch["cards"][number] => {
      const card = `${suit}${rank}`;
      const at = path.indexOf(card);
      const look = at < 0 ? undefined : at === 0 || at % 2 ? "player" : "helani";
      return { x: 6 + column * 29, y: 2 + row * 37.5, card, look };
    }),
  );
  return { width: 25, height: 33.5, cards };
}

export const helani: Game<HelaniPlay, HelaniGame> = {
  name: "helani",
  title: ["Helani", "’s Card Game"],
  line: "Build the cheapest path between two cards, while Helani takes every other turn.",
  family: "Contest problems",
  sketch: () => Promise.resolve(sketch()),
  format,
  opening: (like) => ({ opponent: like?.opponent ?? DEFAULT_OPPONENT, moves: [] }),
  progress: ({ moves }) => moves.length,
  read: (text) => dealer.ask("helani.read", { text }),
  async show(link) {
    const { answer: view, error } = await dealer.ask("helani.game", positionOf(link));
    return error ? { error } : { answer: { link: { ...link, moves: cardsOf(view.turns) }, view } };
  },
  Table: HelaniTable,
};
