// Puts each of the engine's stacks, and each card, in its place. Lengths are in pixels.
import {
  ASPECT,
  COLUMN_STEP,
  FAN,
  GAP,
  inRows,
  planFor,
  ROW_STEP,
  sharesOf,
  sum,
  type Size,
} from "./plan";
import type { Stack, Table } from "./protocol";

export interface Point {
  x: number;
  y: number;
}

/** A place for a card, by its top left corner. */
export interface Slot extends Point {
  stack: Stack;
  /** Counts from 1 in a table that may be cut in two. The last row of trays is 0. */
  band: number;
}

export interface Placed extends Slot {
  /** Its id. */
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
  /** Whether a column runs on below the box. */
  overflows: boolean;
}

/** Long columns make the cards smaller, but no narrower than `narrowest`. */
export function arrange(table: Table, box: Size, narrowest = 0): Arrangement {
  const { trays, trayRows, bands, across, pitch, width } = planFor(table, box, narrowest);
  const size = { width, height: width * ASPECT };
  const steps = inRows(table) ? ROW_STEP : COLUMN_STEP;
  const gap = GAP * size.height;
  const pitchDown = size.height + gap;
  /** What the bands have for the steps of their cards, beyond the least that they need. */
  const spare =
    box.height -
    (trayRows + bands.length) * pitchDown +
    gap -
    sum(bands.map(({ depth }) => depth - 1)) * steps.least * size.height;
  const rooms = bands.map(
    ({ depth }) => (depth - 1) * steps.least * size.height + Math.max(0, spare) / bands.length,
  );
  function stepFor(band: number, count: number): number {
    const inSight = (rooms[band - 1] ?? 0) + (band === bands.length ? Math.min(0, spare) : 0);
    const step = inSight / Math.max(1, count);
    return Math.max(steps.least * size.height, Math.min(steps.most * size.height, step));
  }
  const rowStep = stepFor(1, table.depth - 1);
  // Columns that grow need all the room below them. Other tables sit nearer the middle.
  const used = table.builds ? rooms : rooms.map(() => (table.depth - 1) * rowStep);
  const top = Math.max(0, sum(rooms) - sum(used)) / 3;
  /** From a distance in places, out of a row of so many. */
  const xAt = (along: number, places: number): number =>
    box.width / 2 + (along + 0.5 - places / 2) * pitch - size.width / 2;

  function slotOf(stack: Stack): Slot {
    const tray = trays.get(stack);
    if (tray) {
      const { along, row } = tray;
      return { stack, band: row + 1 - trayRows, x: xAt(along, across), y: top + row * pitchDown };
    }
    const band = bands.findLastIndex(({ first }) => stack.x / 2 >= first);
    const { first = 0, places = 0 } = bands[band] ?? {};
    const y = (trayRows + band) * pitchDown + sum(used.slice(0, band)) + stack.y * rowStep;
    return { stack, band: band + 1, x: xAt(stack.x / 2 - first, places), y: top + y };
  }

  function spread(slot: Slot): Placed[] {
    const { role, cards, covered } = slot.stack;
    const shares = sharesOf(table, slot.stack);
    const down = role !== "column" ? 0 : table.builds ? stepFor(slot.band, sum(shares)) : rowStep;
    const firstFanned = Math.max(0, cards.length - (trays.get(slot.stack)?.fanned ?? 1));
    const isOpen = role === "reserve" && table.openReserve > 0;
    return cards.map((card, index) => {
      const share = shares[index];
      const buried = role !== "column" && index < firstFanned;
      const strip = covered ? rowStep : share && down ? share * down : size.height;
      return {
        ...slot,
        x: slot.x + Math.max(0, index - firstFanned) * FAN.step * (isOpen ? pitch : size.width),
        y: slot.y + sum(shares.slice(0, index)) * down,
        card,
        hidden: table.hidden.includes(card),
        index,
        showing: buried ? 0 : strip,
        isFree: isOpen || (!covered && share === undefined),
      };
    });
  }

  const slots = table.stacks.map(slotOf);
  const cards = slots.flatMap(spread);
  return {
    size,
    slots: slots.filter(({ stack }) => stack.role !== "place" || stack.cards.length === 0),
    cards,
    overflows: [...slots, ...cards].some(({ y }) => y + size.height > box.height + 1),
  };
}
