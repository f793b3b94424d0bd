// Chooses how large a table's cards are, and whether its trays and its columns need a second row.
// A place is the room for one card and the gap beside it.
import type { Role, Stack, Table } from "./protocol";

export interface Size {
  width: number;
  height: number;
}

export const ASPECT = 1.38;
// These are in card heights.
export const GAP = 0.16;
export const COLUMN_STEP = { least: 0.3, most: 0.42 };
export const ROW_STEP = { least: 0.42, most: 0.58 };
/** Of a card's width, and how many of the waste's cards are spread so. */
export const FAN = { step: 0.5, cards: 3 };

const WIDEST_CARD = 108;
/** A table of more columns than this may be cut in two. */
const UNCUT_COLUMNS = 10;
/** A second row must make the cards this much wider. */
const WORTH_A_ROW = 1.12;
/** Columns that grow are given this depth at first, by the count of bands, and then more. */
const GROWTH = { first: [10, 5], step: 3 };
/** Of a step, for a face-down card. */
const HIDDEN_SHARE = 0.36;
const AT_THE_RIGHT: Role[] = ["home", "removed"];

/** Some of the table's columns, side by side. */
interface Band {
  /** In places, along the whole table. */
  first: number;
  places: number;
  /** The cards that it has room for, one below another. */
  depth: number;
}

interface Tray {
  row: number;
  /** In places. */
  along: number;
  /** How many of its cards are spread sideways. */
  fanned: number;
}

export interface Plan {
  trays: Map<Stack, Tray>;
  trayRows: number;
  bands: Band[];
  /** In places. */
  across: number;
  /** In pixels: of a place, and of a card. */
  pitch: number;
  width: number;
}

export const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

export const inRows = (table: Table): boolean => table.stacks.some(({ role }) => role === "place");

/** How many steps of its column each card but the last takes. */
export const sharesOf = ({ hidden, toName }: Table, { cards }: Stack): number[] =>
  cards
    .slice(0, -1)
    .map((card) => (hidden.includes(card) && !toName.includes(card) ? HIDDEN_SHARE : 1));

/** `isGrown` asks for the depths that the columns now need, and not those at first. */
function bandsOf(table: Table, count: number, isGrown: boolean): Band[] {
  const columns = table.width / 2;
  const most = Math.ceil(columns / count);
  const atFirst = GROWTH.first[count - 1] ?? 0;
  return Array.from({ length: count }, (_, i) => {
    const [first, places] = [i * most, Math.min(most, columns - i * most)];
    const own = table.stacks.filter(
      ({ role, x }) => role === "column" && x / 2 >= first && x / 2 < first + most,
    );
    const beyond = Math.max(0, ...own.map((it) => 1 + sum(sharesOf(table, it)) - atFirst));
    const growth = isGrown ? GROWTH.step * Math.ceil(beyond / GROWTH.step) : 0;
    return { first, places, depth: table.builds ? atFirst + growth : table.depth };
  });
}

/** The homes go to the right, or to a row of their own. A foundation stands in the middle. */
function traysOf(table: Table, rows: number, atLeast: number): Pick<Plan, "trays" | "across"> {
  const all = table.stacks.filter(({ y }) => y < 0);
  const right = all.filter(({ role }) => AT_THE_RIGHT.includes(role));
  const left = all.filter((stack) => !right.includes(stack));
  const fannedOf = ({ role }: Stack, fansWaste: boolean): number => {
    if (role === "reserve") return Math.max(1, table.openReserve);
    return role === "waste" && fansWaste ? FAN.cards : 1;
  };
  const placesOf = (stacks: Stack[], fansWaste: boolean): number =>
    sum(stacks.map((stack) => 1 + (fannedOf(stack, fansWaste) - 1) * FAN.step));
  const needed = (fansWaste: boolean): number =>
    rows > 1
      ? Math.max(placesOf(left, fansWaste), right.length)
      : placesOf(left, fansWaste) + right.length;

  const across = Math.max(atLeast, needed(table.draw > 1));
  const fansWaste = table.builds && needed(true) <= across;
  const start = right.length > 0 ? 0 : (across - left.length) / 2;
  const trays = new Map<Stack, Tray>();
  for (const [i, stack] of left.entries()) {
    const along = start + placesOf(left.slice(0, i), fansWaste);
    trays.set(stack, { row: rows - 1, along, fanned: fannedOf(stack, fansWaste) });
  }
  for (const [i, stack] of right.entries())
    trays.set(stack, { row: 0, along: across - right.length + i, fanned: 1 });
  return { trays, across };
}

export function planFor(table: Table, box: Size, narrowest: number): Plan {
  const { least } = inRows(table) ? ROW_STEP : COLUMN_STEP;
  const plans = (table.width > 2 * UNCUT_COLUMNS ? [1, 2] : [1]).flatMap((count) =>
    (table.builds ? [1, 2] : [1]).map((trayRows) => {
      const { trays, across } = traysOf(table, trayRows, Math.ceil(table.width / 2 / count));
      const widest = Math.min((0.93 * box.width) / across, WIDEST_CARD);
      const tallest = (bands: Band[]): number => {
        const steps = sum(bands.map(({ depth }) => depth - 1));
        return box.height / ((trayRows + count) * (1 + GAP) - GAP + steps * least) / ASPECT;
      };
      const bands = bandsOf(table, count, true);
      // The plan and the places of the columns stay the same when the cards shrink.
      const atFirst = Math.min(widest, Math.max(tallest(bandsOf(table, count, false)), narrowest));
      const loosest = atFirst * (inRows(table) ? 1.1 : 1.24);
      return {
        ...{ trays, trayRows, bands, across },
        pitch: Math.min(box.width / across, loosest),
        width: Math.min(widest, Math.max(tallest(bands), narrowest)),
        worth: atFirst / WORTH_A_ROW ** (trayRows + count),
      };
    }),
  );
  return plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best));
}
