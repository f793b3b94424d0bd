// The chance of a win at each move of a game, worked out one move at a time.
import { finder } from "../../../engine/client";
import { useReply } from "../../../engine/use-reply";
import type { Shown } from "../../../game";
import { useOnChange, useStateFor } from "../../../ui/hooks";
import { positionOf, wound, type PatiencePlay } from "../link";
import type { Mistake, Moment, Table } from "../protocol";

export type Mark = "play" | "luck";

export interface Review {
  isOpen: boolean;
  isRunning: boolean;
  failure?: string;
  /** One for each move, so far. */
  moments: Moment[];
  /** Before each of those moves, and then after the game's last. */
  chances: number[];
  marks: (Mark | undefined)[];
  open: () => void;
  cancel: () => void;
  close: () => void;
}

interface State {
  moments: Moment[];
  isStopped?: boolean;
  mistake?: Mistake;
}

/** A smaller fall could be no more than the roughness of two estimates. */
const isBlow = (before: number, after: number): boolean =>
  before - after >= Math.min(0.15, Math.max(0.05, before / 4));

/** It lasts for as long as the moves stay the same, counting those undone. */
export function useReview(
  { link, view }: Shown<PatiencePlay, Table>,
  visit: number,
  mistake?: Mistake,
): Review {
  const [state, setState] = useStateFor<State>([visit, ...view.written, ...link.named].join(" "));
  const { moments = [], isStopped } = state ?? {};
  const at = moments.length;
  const isWanted = state !== undefined && !isStopped && at < view.line.length;
  const { answer, error } = useReply(
    finder,
    `${link.game.name}.weigh`,
    isWanted && {
      ...positionOf({ ...link, ...wound(link, at) }),
      undone: view.written[at] ?? "",
      isLast: at + 1 === view.line.length,
    },
  );
  useOnChange(answer, () => answer && setState({ ...state, moments: [...moments, answer] }));
  useOnChange(mistake, () => state && mistake && setState({ ...state, mistake }));

  const chances = moments.map(({ advised }) => advised.chance);
  const last = moments.at(-1);
  if (last && at === view.line.length) chances.push(last.ending ?? last.taken.chance);
  const fatal = state?.mistake?.better.outcome.result === "won" ? state.mistake : undefined;
  const marks = moments.map(({ isBadPlay, turnsUp, taken }, turn): Mark | undefined => {
    if (isBadPlay) return "play";
    if (fatal?.turn === turn) return fatal.isLuck ? "luck" : "play";
    return turnsUp && isBlow(taken.chance, chances[turn + 1] ?? 1) ? "luck" : undefined;
  });
  return {
    ...{ moments, chances, marks },
    isOpen: state !== undefined,
    isRunning: isWanted && !error,
    failure: error?.cause,
    open: () => setState({ moments, ...state, isStopped: false }),
    cancel: () => setState({ ...state, moments, isStopped: true }),
    close: () => setState(undefined),
  };
}
