// What a player can do to a draft, and where the cursor goes next.
import { UNKNOWN } from "../protocol";
import {
  homeUpTo,
  isInView,
  overlapping,
  roleAt,
  spareCopies,
  unknowns,
  withPiles,
  type Card,
  type Draft,
} from "./draft";

/** A draft and its cursor. An `index` past a pile's end adds cards to it. */
export interface Editing {
  draft: Draft;
  at: number;
  index: number;
}

const pileOf = ({ draft, at }: Editing): Card[] => draft.piles[at] ?? [];
const roleOf = ({ draft, at }: Editing): string => roleAt(draft, at) ?? "";
const holdsOne = (now: Editing): boolean => ["cell", "place"].includes(roleOf(now));

function changed(now: Editing, pile: Card[], index = now.index): Editing {
  return { ...now, index, draft: withPiles(now.draft, now.draft.piles.with(now.at, pile)) };
}

/** Goes to the next card in view that has no name, if there is one. */
export function onward(now: Editing): Editing {
  const { draft } = now;
  const wanted = draft.piles.flatMap((pile, at) =>
    pile.flatMap(({ face }, index) =>
      face === UNKNOWN && isInView(draft, at, index) ? { at, index } : [],
    ),
  );
  const later = wanted.find(({ at, index }) => (at - now.at || index - now.index) >= 0);
  // Where the deal sets the rank that starts the homes, that card comes last.
  const home = draft.base
    ? undefined
    : { at: draft.model.stacks.findIndex(({ role }) => role === "home"), index: 0 };
  return { ...now, ...(later ?? wanted[0] ?? home) };
}

/** Empties a place and all that lie on it or, with `rows` -1, fills those that it lies on. */
function spread(draft: Draft, at: number, rows: 1 | -1): Draft {
  return overlapping(draft, at, rows).reduce((before, other) => {
    const pile = before.piles[other] ?? [];
    const piles = before.piles.with(other, rows > 0 ? [] : pile.length ? pile : unknowns(1));
    return spread({ ...before, piles }, other, rows);
  }, draft);
}

/** The home that this card would top: the cursor's if it has that suit, or else the emptiest. */
function homeFor(now: Editing, face: string): Editing {
  const { model, piles } = now.draft;
  const homes = [...model.stacks.entries()]
    .filter(([, { role, index }]) => role === "home" && "DCHS".charAt(index) === face.charAt(1))
    .map(([at]) => at)
    .sort((a, b) => (piles[a]?.length ?? 0) - (piles[b]?.length ?? 0));
  return homes.includes(now.at) ? now : { ...now, at: homes[0] ?? now.at };
}

export function place(now: Editing, face: string): Editing {
  const [pile, role] = [pileOf(now), roleOf(now)];
  if (role === "home") {
    const base = now.draft.base || face.charAt(0);
    const cards = homeUpTo(base, face);
    return changed(
      homeFor({ ...now, draft: { ...now.draft, base } }, face),
      cards,
      cards.length - 1,
    );
  }
  const old = pile[now.index];
  if (!old && !holdsOne(now)) return changed(now, [...pile, { face }], pile.length + 1);
  const next = changed(now, old ? pile.with(now.index, { ...old, face }) : [{ face }]);
  if (!old) return onward({ ...next, draft: spread(next.draft, now.at, -1) });
  // The cards of a hidden pile are named from its top down.
  const goesDown = !isInView(now.draft, now.at, now.index) && pile[now.index - 1]?.face === UNKNOWN;
  return goesDown ? { ...next, index: now.index - 1 } : onward(next);
}

export function canPlace(now: Editing, face: string): boolean {
  if (roleOf(now) !== "home") return spareCopies(now.draft, face) > 0;
  const { draft } = place(now, face);
  return homeUpTo(draft.base, face).every((card) => spareCopies(draft, card.face) >= 0);
}

/** Each tool's name, and its result if it can be used here. */
export function toolsOf(now: Editing): Record<string, Editing | false> {
  const { draft, at, index } = now;
  const [pile, role] = [pileOf(now), roleOf(now)];
  const card = pile[index];
  const isCounted = role === "talon" && draft.model.builds;
  const grows = !holdsOne(now) && role !== "home" && !isCounted;
  const { stacks, hidden } = draft.model;
  const hides =
    role === "column" &&
    stacks.some((it) => it.role === role && it.cards.some((id) => hidden.includes(id)));
  // A cursor past the end stands for the top card.
  const last = Math.min(index, pile.length - 1);
  const shorter = pile.filter((_, i) => i !== last);
  const removed = changed(now, shorter, Math.max(0, Math.min(index, shorter.length - 1)));
  const turned = pile.map((it, i) => ({
    ...it,
    isDown: card?.isDown ? i < index && it.isDown : i <= index,
  }));
  return {
    "Add over": grows && { ...now, index: pile.length },
    "Add under": grows && changed(now, [{ face: UNKNOWN, isDown: hides }, ...pile], index + 1),
    Remove:
      last >= 0 &&
      !isCounted &&
      (role === "home"
        ? changed(now, pile.slice(0, -1), Math.max(0, pile.length - 2))
        : { ...removed, draft: spread(removed.draft, at, 1) }),
    Turn: hides && index < pile.length - 1 && changed(now, turned),
    Unknown: role !== "home" &&
      card?.face !== UNKNOWN && { ...place(now, UNKNOWN), ...(card && { at, index }) },
  };
}
