import { dealer, finder } from "../../engine/client";
import type { Game } from "../../game";
import { PICTURE, type Sketch } from "../../ui/picture";
import { capitalised } from "../../ui/words";
import { OWN_GAME, type Entry } from "./catalogue";
import { arrange } from "./geometry";
import { formatFor, positionOf, type PatiencePlay } from "./link";
import { faceOf, type Table } from "./protocol";
import { PatienceTable } from "./table";

async function sketchOf({ name, usual }: Entry): Promise<Sketch> {
  const start = { deal: { number: "1" }, options: usual, moves: "", undone: "" };
  const { answer: table } = await dealer.ask(`${name}.table`, start);
  if (!table) return { width: 0, height: 0, cards: [] };
  const { size, slots, cards } = arrange(table, PICTURE);
  return {
    ...size,
    cards: [
      ...slots.map(({ x, y }) => ({ x, y, look: "empty" as const })),
      ...cards
        .filter(({ showing }) => showing > 0)
        .map(({ x, y, card, hidden }) =>
          hidden ? { x, y, look: "back" as const } : { x, y, card: faceOf(card) },
        ),
    ],
  };
}

export function patience(entry: Entry): Game<PatiencePlay, Table> {
  const { name, family, usual } = entry;
  return {
    name,
    title: [entry.title, ""],
    line: `${capitalised(entry.line)}.`,
    family,
    sketch: () => sketchOf(entry),
    format: formatFor(entry),
    opening: (like) => ({
      options: like?.options ?? usual,
      real: false,
      named: [],
      moves: [],
      undone: [],
    }),
    progress: ({ moves, undone }) => moves.length + undone.length,
    read: (text, like) => dealer.ask(`${name}.read`, { text, options: like?.options ?? usual }),
    async show(link) {
      const position = { ...positionOf(link), undone: link.undone.join(" ") };
      const { answer: view, error } = await dealer.ask(`${name}.table`, position);
      if (error) return { error };
      const [moves, undone] = [view.written.slice(0, view.made), view.written.slice(view.made)];
      const deal = "text" in link.deal ? { text: view.text } : link.deal;
      const title = entry === OWN_GAME ? view.title : undefined;
      return {
        answer: { link: { ...link, deal, real: view.isReal, moves, undone }, view, name: title },
      };
    },
    decide: (link, difficulty, signal) =>
      finder.ask(`${name}.decide`, { ...positionOf(link), difficulty }, signal),
    canSetUp: true,
    Table: (props) => <PatienceTable entry={entry} {...props} />,
  };
}
