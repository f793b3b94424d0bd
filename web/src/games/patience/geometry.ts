// Fits the engine's stacks into a box. All lengths are in pixels unless they say otherwise.
import type { Stack, Table } from "./protocol";

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A place for a card, by its top left corner. */
export interface Slot extends Point {
  stack: Stack;
  /** 0 for the trays, then 1 or 2 for a table that is cut in two. */
  band: number;
}

export interface Placed extends Slot {
  card: string;
  hidden: boolean;
  /** Within its stack. */
  index: number;
  /** How much of its height the cards on it leave in sight. */
  showing: number;
  isFree: boolean;
}

export interface Arrangement {
  size: Size;
  slots: Slot[];
  /** Each lies on those before it. */
  cards: Placed[];
}

const ASPECT = 1.38;
const WIDEST_CARD = 108;
/** A table of more columns than this may be cut in two. */
const UNCUT_COLUMNS = 10;
// These are in card heights.
const GAP = 0.16;
const COLUMN_STEP = { least: 0.3, most: 0.42 };
const ROW_STEP = { least: 0.42, most: 0.58 };
/** Columns that grow are given this depth at first, and then more. The cards shrink to fit. */
const GROWTH = { first: 10, step: 3 };
/** Of a step, for a face-down card. */
const HIDDEN_SHARE = 0.36;
/** Of a card's width, and how many of the waste's cards are spread so. */
const FAN = { step: 0.54, cards: 3 };

interface Plan {
  bands: number;
  columns: number;
  pitch: number;
  size: Size;
}

const inRows = (table: Table): boolean => table.stacks.some(({ role }) => role === "place");

/** How many steps of its column each card but the last takes. */
const sharesOf = ({ hidden }: Table, { cards }: Stack): number[] =>
  cards.slice(0, -1).map((card) => (hidden.includes(card) ? HIDDEN_SHARE : 1));

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

function depthOf(table: Table): number {
  if (!table.builds) return table.depth;
  const columns = table.stacks.filter(({ role }) => role === "column");
  const deepest = Math.max(GROWTH.first, ...columns.map((it) => 1 + sum(sharesOf(table, it))));
  return GROWTH.first + GROWTH.step * Math.ceil((deepest - GROWTH.first) / GROWTH.step);
}

function planFor(table: Table, box: Size, bands: number): Plan {
  const columns = Math.ceil(table.width / 2 / bands);
  const { least } = inRows(table) ? ROW_STEP : COLUMN_STEP;
  const widthAt = (depth: number): number => {
    const heights = 1 + bands * (GAP + 1 + (depth - 1) * least);
    return Math.min((0.93 * box.width) / columns, box.height / heights / ASPECT, WIDEST_CARD);
  };
  const width = widthAt(depthOf(table));
  // The columns stay where they are when the cards shrink.
  const loosest = widthAt(table.builds ? GROWTH.first : table.depth) * (inRows(table) ? 1.1 : 1.24);
  const pitch = Math.min(box.width / columns, loosest);
  return { bands, columns, pitch, size: { width, height: width * ASPECT } };
}

/** The plan with the largest cards. */
function bestPlan(table: Table, box: Size): Plan {
  const [whole, cut] = [planFor(table, box, 1), planFor(table, box, 2)];
  return table.width > 2 * UNCUT_COLUMNS && cut.size.width > whole.size.width ? cut : whole;
}

export function arrange(table: Table, box: Size): Arrangement {
  const { bands, columns, pitch, size } = bestPlan(table, box);
  const rows = inRows(table);
  const gap = GAP * size.height;
  const bandRoom = (box.height - size.height) / bands - gap;
  const widestStep = (rows ? ROW_STEP : COLUMN_STEP).most * size.height;
  const stepFor = (steps: number): number => Math.min(widestStep, (bandRoom - size.height) / steps);
  const step = stepFor(table.depth - 1);
  const bandHeight = gap + size.height + (table.depth - 1) * step;
  // Columns that grow need all the room below them. Other tables sit nearer the middle.
  const top = table.builds ? 0 : (box.height - size.height - bands * bandHeight) / 3;

  function slotOf(stack: Stack): Slot {
    const band = stack.y < 0 ? 0 : stack.x < 2 * columns ? 1 : 2;
    const middle = [table.width / 2, columns, columns + table.width / 2][band] ?? 0;
    const x = box.width / 2 + ((stack.x + 1 - middle) * pitch - size.width) / 2;
    const y = band && size.height + gap + (band - 1) * bandHeight + stack.y * step;
    return { stack, band, x, y: top + y };
  }

  function spread(slot: Slot): Placed[] {
    const { role, cards, covered } = slot.stack;
    const shares = sharesOf(table, slot.stack);
    const down = role !== "column" ? 0 : table.builds ? stepFor(Math.max(1, sum(shares))) : step;
    const fanned = role === "waste" && table.builds ? FAN.cards : 1;
    const firstFanned = Math.max(0, cards.length - fanned);
    return cards.map((card, index) => {
      const share = shares[index];
      const buried = role !== "column" && index < firstFanned;
      const strip = covered ? step : share && down ? share * down : size.height;
      return {
        ...slot,
        x: slot.x + Math.max(0, index - firstFanned) * FAN.step * size.width,
        y: slot.y + sum(shares.slice(0, index)) * down,
        card,
        hidden: table.hidden.includes(card),
        index,
        showing: buried ? 0 : strip,
        isFree: !covered && share === undefined,
      };
    });
  }

  const slots = table.stacks.map(slotOf);
  return {
    size,
    slots: slots.filter(({ stack }) => stack.role !== "place"),
    cards: slots.flatMap(spread),
  };
}
