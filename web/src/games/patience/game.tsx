import { dealer, finder } from "../../engine/client";
import type { Game } from "../../game";
import { PICTURE, type Sketch } from "../../ui/picture";
import { capitalised } from "../../ui/words";
import type { Entry } from "./catalogue";
import { arrange } from "./geometry";
import { byField, formatFor, positionOf, type PatiencePlay } from "./link";
import type { Table } from "./protocol";
import { PatienceTable } from "./table";

async function sketchOf(name: string): Promise<Sketch> {
  const start = { deal: { number: "1" }, moves: "", undone: "" };
  const { answer: table } = await dealer.ask(`${name}.table`, start);
  if (!table) return { width: 0, height: 0, cards: [] };
  const { size, slots, cards } = arrange(table, PICTURE);
  return {
    ...size,
    cards: [
      ...slots.map(({ x, y }) => ({ x, y, look: "empty" as const })),
      ...cards.map(({ x, y, card, hidden }) =>
        hidden ? { x, y, look: "back" as const } : { x, y, card },
      ),
    ],
  };
}

export function patience(entry: Entry): Game<PatiencePlay, Table> {
  const { name, options } = entry;
  return {
    name,
    title: [entry.title, ""],
    line: `${capitalised(entry.line)}.`,
    sketch: () => sketchOf(name),
    pasteHint: `A board is ${entry.board}, with a line for each. Write cards such as TS or 10♠. One line of 52 cards works too, and so does a game in progress: write - for an empty place.`,
    format: formatFor(options),
    opening: (like) => ({
      options: like?.options ?? byField(options, ({ usual }) => usual),
      moves: [],
      undone: [],
    }),
    async show(link) {
      const position = { ...positionOf(link), undone: link.undone.join(" ") };
      const { answer: view, error } = await dealer.ask(`${name}.table`, position);
      if (error) return { error };
      const [moves, undone] = [view.written.slice(0, view.made), view.written.slice(view.made)];
      const deal = "text" in link.deal ? { text: view.text } : link.deal;
      return { answer: { link: { ...link, deal, moves, undone }, view } };
    },
    winnable: (play, numbers, signal) =>
      finder.ask(`${name}.winnable`, { options: play.options, numbers }, signal),
    Table: (props) => <PatienceTable entry={entry} {...props} />,
  };
}
