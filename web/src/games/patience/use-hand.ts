// Turns taps and drops into moves, by asking the engine what they mean.
import { useRef, useState } from "preact/hooks";
import { dealer } from "../../engine/client";
import type { Change, Shown, TableProps } from "../../game";
import { played, positionOf, type PatiencePlay } from "./link";
import type { Table } from "./protocol";
import type { Spot } from "./spots";

type Now = Shown<PatiencePlay, Table>;

export interface Hand {
  /** The card that waits for the player to say where it goes. */
  held?: string;
  /** Why the last tap or drop did nothing. */
  refusal?: string;
  /** `isRepeat` is for the second tap of a double tap. */
  tap: (spot: Spot, isRepeat: boolean, onMove?: () => void) => void;
  drop: (card: string, onto: string) => void;
  draw: () => void;
  putDown: () => void;
}

/** The names of the stacks that a card may go to, the likeliest first. */
export const targetsOf = (table: Table, card: string): string[] =>
  table.gestures.flatMap(({ from, to }) => (from === card ? to : []));

/** `onTouch` is told when the player takes over from a hint or a solution. */
export function useHand(
  { shown, update }: TableProps<PatiencePlay, Table>,
  onTouch: () => void,
): Hand {
  type State = { at: Now; held?: string; refusal?: string } | undefined;
  const [state, setState] = useState<State>();
  // Taps that wait their turn must see what the taps before them did.
  const latest = useRef<State>();
  const set = (next: State): void => setState((latest.current = next));

  async function touch(now: Now, from: string, to?: string): Promise<Change<PatiencePlay>> {
    const { link } = now;
    const fields = { ...positionOf(link), from, to };
    const { answer: move, error } = await dealer.ask(`${link.game.name}.touch`, fields);
    set({ at: now, held: move === null ? from : undefined, refusal: error?.cause });
    if (!move) return false;
    onTouch();
    return played(link, [move]);
  }

  function tap(now: Now, { from, stack }: Spot, isRepeat: boolean): ReturnType<typeof touch> {
    const held = latest.current?.at === now ? latest.current.held : undefined;
    if (!held) return touch(now, from);
    const targets = targetsOf(now.view, held);
    if (from === held) {
      if (isRepeat) return touch(now, held, targets[0]);
      set(undefined);
      return Promise.resolve(false);
    }
    const isAnother =
      stack.cards.includes(held) || now.view.gestures.some((each) => each.from === from);
    return isAnother && !targets.includes(stack.name)
      ? touch(now, from)
      : touch(now, held, stack.name);
  }

  return {
    ...(state?.at === shown && { held: state.held, refusal: state.refusal }),
    tap: (spot, isRepeat, onMove) =>
      update(async (now) => {
        const change = await tap(now, spot, isRepeat);
        if (change) onMove?.();
        return change;
      }),
    drop: (card, onto) => update((now) => touch(now, card, onto)),
    draw: () =>
      update((now) => now.view.stacks.some(({ name }) => name === "Talon") && touch(now, "Talon")),
    putDown: () => set(undefined),
  };
}
