// Hints, the solution and the search for a mistake.
import { useMemo } from "preact/hooks";
import { searcher } from "../../engine/client";
import { useReply } from "../../engine/use-reply";
import type { TableProps } from "../../game";
import { useAfter, useStateFor } from "../../ui/hooks";
import { played, positionOf, wound, type PatiencePlay } from "./link";
import type { Gesture, Mistake, Outcome, Review, Solution, Table } from "./protocol";

const STEP_MS = 700;

export type Wish = "hint" | "solution" | "review";

export interface Advice {
  wish?: Wish;
  slow: boolean;
  failure?: string;
  /** With best play from here, and the move that starts it. */
  outcome?: Outcome;
  best?: Gesture;
  /** Set if it found no mistake to go back to. */
  review?: Review;
  /** Set while the game stands just before it. */
  mistake?: Mistake;
  ask: (wish: Wish | undefined) => void;
  playBest: () => void;
}

/**
 * The last line found, from the start of the game. Hints keep to it for as long as the player does,
 * because a new search at each move could lead round in a circle.
 */
interface Plan extends Solution {
  /** The outcome holds after this many of its moves, and after more. */
  from: number;
}

function planFor(made: string[], { outcome, moves }: Solution): Plan {
  return { outcome, moves: [...made, ...moves], from: made.length };
}

function covers(plan: Plan | undefined, made: string[]): plan is Plan {
  return !!plan && made.length >= plan.from && made.every((move, i) => move === plan.moves[i]);
}

/** `isOver` is set when the game has no more need of advice. */
export function useAdvice(
  { shown, visit, update }: TableProps<PatiencePlay, Table>,
  isOver: boolean,
): Advice {
  const { link, view } = shown;
  const [asked, setAsked] = useStateFor<{ wish: Wish; mistake?: Mistake }>(visit);
  const wish = isOver ? undefined : asked?.wish;
  const wantsLine = wish === "hint" || wish === "solution";
  const made = view.line.slice(0, view.made).map(({ move }) => move);
  const position = positionOf(link);
  const plan = useMemo<{ visit: number; current?: Plan }>(() => ({ visit }), [visit]);

  const needsLine = wantsLine && !covers(plan.current, made);
  const solved = useReply(searcher, `${link.game.name}.solve`, needsLine && position);
  const blamed = useReply(searcher, `${link.game.name}.blame`, wish === "review" && position);
  if (solved.answer) plan.current = planFor(made, solved.answer);
  const known = wantsLine && covers(plan.current, made) ? plan.current : undefined;
  const next = known?.moves[view.made];

  const mistake = blamed.answer?.mistake;
  useAfter(0, mistake ?? false, () =>
    update((now) => {
      if (now !== shown || !mistake) return false;
      plan.current = planFor(made.slice(0, mistake.turn), mistake.better);
      setAsked({ wish: "hint", mistake });
      return wound(link, mistake.turn);
    }),
  );

  const playBest = (): void => update((now) => now === shown && !!next && played(link, [next]));
  useAfter(STEP_MS, wish === "solution" && next !== undefined && shown, playBest);

  return {
    wish,
    slow: solved.slow || blamed.slow,
    failure: (solved.error ?? blamed.error)?.cause,
    outcome: known?.outcome,
    best: view.gestures.find(({ move }) => move === next),
    review: mistake ? undefined : blamed.answer,
    mistake: asked?.mistake?.turn === view.made ? asked.mistake : undefined,
    ask: (other) => setAsked(other && { wish: other }),
    playBest,
  };
}
