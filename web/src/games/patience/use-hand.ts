// Turns taps and drops into moves, by asking the engine what they mean.
import { useRef, useState } from "preact/hooks";
import { dealer } from "../../engine/client";
import type { Change, Shown, TableProps } from "../../game";
import { played, positionOf, type PatiencePlay } from "./link";
import type { Role, Table } from "./protocol";
import type { Spot } from "./spots";

type Now = Shown<PatiencePlay, Table>;

export interface Hand {
  /** The card that waits for the player to say where it goes. */
  held?: string;
  /** Why the last tap or drop did nothing. */
  refusal?: string;
  /** `isRepeat` is for the second tap of a double tap. */
  tap: (spot: Spot, isRepeat: boolean) => void;
  drop: (card: string, onto: string) => void;
  draw: () => void;
  putDown: () => void;
}

/** What the last touch did. */
interface State extends Pick<Hand, "held" | "refusal"> {
  at: Now;
  moved?: boolean;
}

const BESIDE: Role[] = ["cell", "reserve", "waste"];

export const hasRole = (table: Table, role: Role): boolean =>
  table.stacks.some((stack) => stack.role === role);

/** The names of the stacks that a card may go to, the likeliest first. */
export const targetsOf = (table: Table, card: string): string[] =>
  table.gestures.flatMap(({ from, to }) => (from === card ? to : []));

/** For a table on which cards are only pointed at. */
export function onlyTapping(tap: (spot: Spot) => void): Hand {
  const nothing = (): void => undefined;
  return { tap, drop: nothing, draw: nothing, putDown: nothing };
}

/** `onTouch` is told of each touch, and what it returns is told if that makes a move. */
export function useHand(
  { shown, update }: TableProps<PatiencePlay, Table>,
  onTouch: () => () => void,
): Hand {
  const [state, setState] = useState<State>();
  // Taps that wait their turn must see what the taps before them did.
  const latest = useRef<State>();
  const set = (next?: State): void => setState((latest.current = next));

  async function touch(now: Now, from: string, to?: string): Promise<Change<PatiencePlay>> {
    const { link } = now;
    const fields = { ...positionOf(link), from, to };
    const { answer: move, error } = await dealer.ask(`${link.game.name}.touch`, fields);
    set({ at: now, held: move === null ? from : undefined, refusal: error?.cause, moved: !!move });
    return !!move && played(link, [move]);
  }

  function tap(
    now: Now,
    { from, stack }: Spot,
    isRepeat: boolean,
  ): ReturnType<typeof touch> | false {
    const { at, held, moved } = latest.current ?? {};
    const own = now.view.gestures.find((gesture) => gesture.from === from);
    const isDraw = own?.to.length === 0;
    // A double tap moves one card, and not also the one that this uncovers.
    if (isRepeat && moved && !isDraw) {
      set();
      return false;
    }
    const goesAlone = now.view.stacks.some(
      ({ role, name }) => role === "removed" && own?.to.includes(name),
    );
    if (!held || at !== now || isDraw || goesAlone) return touch(now, from);
    if (from === held && isRepeat) return touch(now, held, own?.to[0]);
    // A card in the same column, or beside the table, is no place to go: it is another to pick up.
    const isBeside = now.view.builds && BESIDE.includes(stack.role) && from !== stack.name;
    const isAnother = stack.cards.includes(held) || isBeside;
    if (!isAnother) return touch(now, held, stack.name);
    if (!own) return touch(now, from);
    set(from === held ? undefined : { at: now, held: from });
    return false;
  }

  const act: typeof update = (change) => {
    const onMove = onTouch();
    update(async (now) => {
      const changed = await change(now);
      if (changed) onMove();
      return changed;
    });
  };
  return {
    ...(state?.at === shown && { held: state.held, refusal: state.refusal }),
    tap: (spot, isRepeat) => act((now) => tap(now, spot, isRepeat)),
    drop: (card, onto) => act((now) => touch(now, card, onto)),
    draw: () => act((now) => hasRole(now.view, "talon") && touch(now, "Talon")),
    putDown: () => set(),
  };
}
