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
  /** Whether it is under so many others that it need cast no shadow. */
  buried: boolean;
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
/** How deep a column that grows can be before its cards close up. */
const GROWN_DEPTH = 9;
/** Of a step, for a face-down card. */
const HIDDEN_SHARE = 0.36;
/** Of a card's width, and how many of the waste's cards are spread so. */
const FAN = { step: 0.54, cards: 3 };

interface Plan {
  bands: number;
  columns: number;
  size: Size;
}

const inRows = (table: Table): boolean => table.stacks.some(({ role }) => role === "place");
const depthOf = (table: Table): number => (table.builds ? GROWN_DEPTH : table.depth);

function planFor(table: Table, box: Size, bands: number): Plan {
  const columns = Math.ceil(table.width / 2 / bands);
  const { least } = inRows(table) ? ROW_STEP : COLUMN_STEP;
  const heights = 1 + bands * (GAP + 1 + (depthOf(table) - 1) * least);
  const width = Math.min((0.93 * box.width) / columns, box.height / heights / ASPECT, WIDEST_CARD);
  return { bands, columns, size: { width, height: width * ASPECT } };
}

/** The plan with the largest cards. */
function bestPlan(table: Table, box: Size): Plan {
  const [whole, cut] = [planFor(table, box, 1), planFor(table, box, 2)];
  return table.width > 2 * UNCUT_COLUMNS && cut.size.width > whole.size.width ? cut : whole;
}

export function arrange(table: Table, box: Size): Arrangement {
  const { bands, columns, size } = bestPlan(table, box);
  const rows = inRows(table);
  const pitch = Math.min(box.width / columns, size.width * (rows ? 1.1 : 1.24));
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
    const isHidden = (card: string): boolean => table.hidden.includes(card);
    const shares = cards.slice(0, -1).map((card) => (isHidden(card) ? HIDDEN_SHARE : 1));
    const sum = (count: number): number => shares.slice(0, count).reduce((a, b) => a + b, 0);
    const down = role !== "column" ? 0 : table.builds ? stepFor(Math.max(1, sum(Infinity))) : step;
    const fanned = role === "waste" && table.builds ? FAN.cards : 1;
    const firstFanned = Math.max(0, cards.length - fanned);
    return cards.map((card, index) => ({
      ...slot,
      x: slot.x + Math.max(0, index - firstFanned) * FAN.step * size.width,
      y: slot.y + sum(index) * down,
      card,
      hidden: isHidden(card),
      index,
      showing: covered ? step : index < shares.length ? (shares[index] ?? 0) * down : size.height,
      buried: role !== "column" && index < firstFanned,
    }));
  }

  const slots = table.stacks.map(slotOf);
  return {
    size,
    slots: slots.filter(({ stack }) => stack.role !== "place"),
    cards: slots.flatMap(spread),
  };
}
