// Places on the dial, in hundredths of its width. Piles count from 0 for one o'clock.

export interface Point {
  x: number;
  y: number;
}

const PILES = "A23456789TJQK";
const HOURS = 12;
const CENTRE: Point = { x: 50, y: 50 };

export const PILE_RADIUS = 39.5;
export const NUMERAL_RADIUS = 22.4;

/** 1 to 12, or nothing for the centre. */
export function hourOf(pile: string): number | undefined {
  const hour = PILES.indexOf(pile) + 1;
  return hour > HOURS ? undefined : hour;
}

export function onDial(hour: number | undefined, radius: number): Point {
  if (hour === undefined) return CENTRE;
  const angle = (2 * Math.PI * hour) / HOURS;
  return { x: CENTRE.x + radius * Math.sin(angle), y: CENTRE.y - radius * Math.cos(angle) };
}

/** The middle of each card of a pile, fanned from left to right. */
export function fan(pile: string, cards: number): Point[] {
  const middle = onDial(hourOf(pile), PILE_RADIUS);
  const gap = Math.min(2.5, 7.5 / Math.max(1, cards - 1));
  return Array.from({ length: cards }, (_, i) => ({
    x: middle.x + (i - (cards - 1) / 2) * gap,
    y: middle.y,
  }));
}

function towards(from: Point, to: Point, distance: number): string {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
}

/** An SVG path from one hour's numeral to another's, or round to the same one. */
export function arrow(from: string, to: string): string {
  const [first, second] = [hourOf(from) ?? 0, hourOf(to) ?? 0];
  const [start, end] = [onDial(first, NUMERAL_RADIUS), onDial(second, NUMERAL_RADIUS)];
  const curve = (a: Point, b: Point): string =>
    `M${towards(start, a, 3.2)}C${a.x} ${a.y} ${b.x} ${b.y} ${towards(end, b, 4)}`;
  if (first === second) return curve(onDial(first - 1.2, 14), onDial(first + 1.2, 14));
  // It swings round the centre pile, and runs wider clockwise so that a pair do not coincide.
  const sweep = ((second - first + 17) % HOURS) - 5;
  const radius = (sweep > 0 ? 16 : 11) + Math.abs(sweep) * 1.1;
  return curve(onDial(first + sweep / 3, radius), onDial(second - sweep / 3, radius));
}
