// The parts of the table that a player can touch, and how the keys and a drag choose among them.
import { spoken } from "../../ui/cards";
import { countOfCards } from "../../ui/words";
import type { Arrangement, Point, Slot } from "./geometry";
import type { Size } from "./plan";
import { faceOf, type Stack, type Table } from "./protocol";

export interface Spot extends Slot {
  /** What the engine calls it: a card's id, or else its stack's name. */
  from: string;
  /** Its face, if a player can see that. */
  card?: string;
  /** Within its stack, or -1 if that is empty. */
  index: number;
  height: number;
  /** Whether nothing lies on it. */
  isFree: boolean;
}

export function spotsOf({ size, slots, cards }: Arrangement): Spot[] {
  const empty = slots
    .filter(({ stack }) => stack.cards.length === 0)
    .map((slot) => ({
      ...slot,
      from: slot.stack.name,
      index: -1,
      height: size.height,
      isFree: true,
    }));
  const full = cards
    .filter(({ showing }) => showing > 0)
    .map(({ card, hidden, showing, ...rest }) => ({
      ...rest,
      height: showing,
      from: hidden && rest.stack.role === "talon" ? rest.stack.name : card,
      card: hidden ? undefined : faceOf(card),
    }));
  return [...empty, ...full].sort((a, b) => a.band - b.band || a.stack.y - b.stack.y || a.x - b.x);
}

/** Whether it is a pile whose size matters, and cannot be seen. */
export const isCounted = ({ role }: Stack, { openReserve }: Table): boolean =>
  role === "talon" || (role === "reserve" && openReserve === 0);

export function describe({ stack, card, index, isFree }: Spot, table: Table): string {
  if (index < 0) return `${stack.name}: empty`;
  const count = isCounted(stack, table) ? `, ${countOfCards(stack.cards.length)}` : "";
  return `${stack.name}${count}: ${card ? spoken(card) : table.toName.includes(stack.cards[index] ?? "") ? "to be named" : "face down"}${card && !isFree ? ", covered" : ""}`;
}

function least<T>(items: T[], measure: (item: T) => number): T | undefined {
  return [...items].sort((a, b) => measure(a) - measure(b))[0];
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Where the cursor should be: where it was, else on top of that stack, else on a free card near. */
export function follow(spots: Spot[], cursor?: Spot): Spot | undefined {
  const free = spots.filter(({ isFree }) => isFree);
  if (!cursor) return free.find(({ band }) => band > 0) ?? free[0];
  const own = spots.filter(({ stack }) => stack.name === cursor.stack.name);
  const kept = own.find(({ from, card }) => card && from === cursor.from);
  return kept ?? own.at(-1) ?? least(free, (spot) => distance(spot, cursor));
}

/** Left and right go round the free spots. Up and down go to the nearest that can be read. */
export function neighbour(spots: Spot[], from: Spot, key: string): Spot | undefined {
  const order = (a: Spot, b: Spot): number => a.band - b.band || a.x - b.x || a.y - b.y;
  const others = spots.filter(({ stack, x }) => stack !== from.stack || x !== from.x);
  const ring = others.filter(({ isFree }) => isFree).sort(order);
  if (key === "ArrowRight") return ring.find((spot) => order(spot, from) > 0) ?? ring[0];
  if (key === "ArrowLeft") return ring.findLast((spot) => order(spot, from) < 0) ?? ring.at(-1);
  const sign = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!sign) return undefined;
  const beyond = spots.filter(
    (spot) =>
      (spot.card ?? spot.isFree) &&
      sign * (spot.y - from.y) > 0 &&
      (spot.stack === from.stack || spot.band !== from.band || spot.stack.y !== from.stack.y),
  );
  const own = beyond.filter(({ stack }) => stack === from.stack);
  return least(own.length > 0 ? own : beyond, (spot) => distance(spot, from));
}

/**
 * The stack that a card lands on when it has been dragged `by` so much: the one that it overlaps
 * most, and one of `targets` if it touches any. It lands on none if it was put back.
 */
export function landing(
  spots: Spot[],
  size: Size,
  { spot: dragged, by }: { spot: Spot; by: Point },
  targets: string[],
): string | undefined {
  const corner = { x: dragged.x + by.x, y: dragged.y + by.y };
  if (Math.abs(by.x) < size.width / 2 && Math.abs(by.y) < size.height / 2) return undefined;
  const overlap = ({ x, y, height, isFree, stack }: Spot): number => {
    // A column takes a card anywhere below it.
    const reach = stack.role === "column" && isFree ? 2 * size.height : height;
    const across = size.width - Math.abs(x - corner.x);
    const down = Math.min(y + reach, corner.y + size.height) - Math.max(y, corner.y);
    return Math.max(0, across) * Math.max(0, down);
  };
  const touched = spots.filter((spot) => overlap(spot) > 0);
  const mostOverlapped = (among: Spot[]): string | undefined =>
    least(among, (spot) => -overlap(spot))?.stack.name;
  const nearest = mostOverlapped(touched);
  if (nearest === dragged.stack.name && dragged.stack.role === "column") return undefined;
  const legal = mostOverlapped(touched.filter(({ stack }) => targets.includes(stack.name)));
  return legal ?? (nearest === dragged.stack.name ? undefined : nearest);
}
