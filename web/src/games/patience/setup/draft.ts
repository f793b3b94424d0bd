// A position while it is being set up. It need not be a possible one: the engine judges that last.
import { RANKS } from "../coach/card-picker";
import { faceOf, UNKNOWN, type Role, type Stack, type Table } from "../protocol";

export interface Card {
  /** "TS", or UNKNOWN. */
  face: string;
  /** In a column. */
  isDown?: boolean;
}

export interface Draft {
  /** A deal of the game, which gives its stacks and its pack. */
  model: Table;
  /** The cards of each of those stacks, with the top one last. */
  piles: Card[][];
  pass: number;
  /** The rank that starts the homes, or "" until that is known. */
  base: string;
}

export const roleAt = ({ model }: Draft, at: number): Role | undefined => model.stacks[at]?.role;

const indexOf = ({ model }: Draft, role: Role): number =>
  model.stacks.findIndex((stack) => stack.role === role);

const packOf = ({ model }: Draft): string[] =>
  model.stacks.flatMap(({ cards }) => cards.map(faceOf));

export const unknowns = (count: number): Card[] =>
  Array.from({ length: count }, () => ({ face: UNKNOWN }));

/** How many copies of this card are still to be placed. */
export function spareCopies(draft: Draft, face: string): number {
  const placed = draft.piles.flat().filter((card) => card.face === face).length;
  return packOf(draft).filter((each) => each === face).length - placed;
}

/** The cards that are in no pile. In a game that clears the table, they are gone. */
export const countMissing = (draft: Draft): number =>
  packOf(draft).length - draft.piles.flat().length;

/** In a game that builds, the talon has all the cards that are nowhere else, if it has room. */
export function withPiles(draft: Draft, piles: Card[][]): Draft {
  const at = indexOf(draft, "talon");
  const talon = piles[at];
  if (!draft.model.builds || !talon) return { ...draft, piles };
  const waste = piles[indexOf(draft, "waste")]?.length ?? 0;
  const room = (draft.model.stacks[at]?.cards.length ?? 0) - waste - talon.length;
  let more = Math.min(room, countMissing({ ...draft, piles }));
  const kept = talon.filter(({ face }) => face !== UNKNOWN || more >= 0 || ++more > 0);
  return { ...draft, piles: piles.with(at, [...unknowns(Math.max(0, more)), ...kept]) };
}

function draftOf(model: Table, source: Table, keeps: (id: string, stack: Stack) => boolean): Draft {
  const piles = model.stacks.map(({ name }) => {
    const stack = source.stacks.find((each) => each.name === name);
    return (stack?.cards ?? []).map((id) => ({
      face: stack && keeps(id, stack) ? faceOf(id) : UNKNOWN,
      isDown: stack?.role === "column" && source.hidden.includes(id) && !source.toName.includes(id),
    }));
  });
  return { model, piles, pass: source.pass, base: source.base.replace("10", "T") || "A" };
}

/** The table as its player sees it. */
export const tableAsSeen = (model: Table, table: Table): Draft =>
  draftOf(model, table, (id) => table.isReal || !table.hidden.includes(id));

/** Only the cards that every deal has in the same place are known. */
export function anyDeal(model: Table): Draft {
  const hasTalon = model.stacks.some(({ role }) => role === "talon");
  const draft = draftOf(
    model,
    model,
    (_, { role }) => role === "home" || (role === "foundation" && !hasTalon),
  );
  if (!model.base) return draft;
  const piles = draft.piles.map((pile, at) => (roleAt(draft, at) === "home" ? [] : pile));
  return { ...draft, piles, base: "" };
}

export function emptyTable(model: Table): Draft {
  const draft = anyDeal(model);
  return withPiles(
    draft,
    draft.piles.map(() => []),
  );
}

/** The places in rows that lie directly on this one or, with `rows` -1, under it. */
export function overlapping({ model }: Draft, at: number, rows: 1 | -1): number[] {
  const { x = 0, y = 0, role } = model.stacks[at] ?? {};
  return [...model.stacks.entries()]
    .filter(
      ([, it]) =>
        role === "place" && it.role === role && it.y === y + rows && Math.abs(it.x - x) === 1,
    )
    .map(([i]) => i);
}

const isCovered = (draft: Draft, at: number): boolean =>
  overlapping(draft, at, 1).some((i) => draft.piles[i]?.length);

/** Whether a player would see this card. */
export function isInView(draft: Draft, at: number, index: number): boolean {
  const { model, piles } = draft;
  const pile = piles[at] ?? [];
  const isTop = index === pile.length - 1;
  switch (roleAt(draft, at)) {
    case "column":
      return isTop || !pile[index]?.isDown;
    case "place":
      return !isCovered(draft, at) || !model.hidden.includes(model.stacks[at]?.cards[0] ?? "");
    case "talon":
      return isTop && indexOf(draft, "turner") >= 0;
    case "reserve":
      return isTop || model.openReserve > 0;
    case "removed":
      return false;
    default:
      return isTop;
  }
}

/** The cards of a home with this one on top. */
export function homeUpTo(base: string, top: string): Card[] {
  const ranks = [...RANKS, ...RANKS].slice(RANKS.indexOf(base));
  const upTo = ranks.slice(0, ranks.indexOf(top.charAt(0)) + 1);
  return upTo.map((rank) => ({ face: rank + top.charAt(1) }));
}

export const idOf = ({ face }: Card, at: number, index: number): string => `${face}/${at}/${index}`;

/** What the board draws. */
export function tableOf(draft: Draft): Table {
  const { model, piles, base } = draft;
  const [hidden, toName]: [string[], string[]] = [[], []];
  const stacks = model.stacks.map((stack, at) => {
    const cards = (piles[at] ?? []).map((card, index) => {
      const [id, inView] = [idOf(card, at, index), isInView(draft, at, index)];
      const isFaceUp = inView || ["waste", "home", "foundation", "removed"].includes(stack.role);
      if (card.face === UNKNOWN || !isFaceUp) hidden.push(id);
      if (card.face === UNKNOWN && inView) toName.push(id);
      return id;
    });
    return { ...stack, cards, covered: cards.length > 0 && isCovered(draft, at) };
  });
  return {
    ...model,
    stacks,
    hidden,
    toName,
    base: model.base && base,
    pass: draft.pass,
    gestures: [],
  };
}

/** As a board. */
export function textOf(draft: Draft): string {
  const { model, piles, pass, base } = draft;
  const of = (role: Role): Card[][] => piles.filter((_, at) => roleAt(draft, at) === role);
  const spelt = (cards: Card[]): string =>
    cards
      .map(({ face, isDown }, i) =>
        isDown && face !== UNKNOWN && i < cards.length - 1 ? `<${face}>` : face,
      )
      .join(" ") || "-";
  const labelled = (label: string, role: Role, cards: (all: Card[][]) => string): string[] =>
    of(role).length > 0 ? [`${label}: ${cards(of(role))}`] : [];
  const tops = (all: Card[][]): string => spelt(all.flatMap((pile) => pile.slice(-1)));
  const gone = [
    ...of("foundation").flat().slice(0, -1),
    ...of("removed").flat(),
    ...unknowns(Math.max(0, countMissing(draft))),
  ];
  const rows = Array.from({ length: of("place").length && model.depth }, (_, y) =>
    piles
      .filter((_, at) => model.stacks[at]?.y === y)
      .map(spelt)
      .join(" "),
  );
  return [
    ...labelled("Talon", "talon", (all) => spelt(all.flat().reverse())),
    ...labelled("Waste", "waste", (all) => spelt(all.flat())),
    ...labelled("Reserve", "reserve", (all) => spelt(all.flat())),
    ...labelled("Foundations", model.builds ? "home" : "foundation", tops),
    ...labelled("Freecells", "cell", (all) => all.map(spelt).join(" ")),
    ...(model.builds ? [] : [`Gone: ${gone.map(({ face }) => face).join(" ")}`]),
    ...(pass > 1 ? [`Pass: ${pass}`] : []),
    ...(model.base && base ? [`Base: ${base}`] : []),
    ...of("column").map((column) => `: ${spelt(column)}`),
    ...rows,
    "",
  ].join("\n");
}
