// Hints, the solution and the search for a mistake.
import { useMemo, useRef } from "preact/hooks";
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
  /** With best play from here. */
  outcome?: Outcome;
  /** The ways to make the move that starts it. */
  best: Gesture[];
  /** Set if it found no mistake to go back to. */
  review?: Review;
  /** Set while the game stands just before it. */
  mistake?: Mistake;
  ask: (wish: Wish | undefined) => void;
  /** For a touch of the cards. A hint stays until what this returns is told of a move. */
  interrupt: () => () => void;
  playBest: () => void;
}

/**
 * A line from the start of the game. Hints keep to it for as long as the player does, because a new
 * search at each move could lead round in a circle.
 */
interface Plan extends Solution {
  /** The outcome holds after this many of its moves, and after more. */
  from: number;
}

interface Asked {
  wish: Wish;
  /** What a review found, and the table that it was asked on. */
  mistake?: Mistake;
  leaving?: Table;
}

const movesOf = ({ line }: Table, count: number): string[] =>
  line.slice(0, count).map(({ move }) => move);

function planFor(made: string[], { outcome, moves }: Solution): Plan {
  return { outcome, moves: [...made, ...moves], from: made.length };
}

function covers(plan: Plan | undefined, table: Table): plan is Plan {
  const made = movesOf(table, table.made);
  return !!plan && made.length >= plan.from && made.every((move, i) => move === plan.moves[i]);
}

/** `isOver` is set when the game has no more need of advice. */
export function useAdvice(
  { shown, visit, update }: TableProps<PatiencePlay, Table>,
  isOver: boolean,
): Advice {
  const { link, view } = shown;
  const [asked, setAsked] = useStateFor<Asked>(visit);
  const latest = useRef(asked);
  latest.current = asked;
  const wish = isOver ? undefined : asked?.wish;
  const wantsLine = (wish === "hint" || wish === "solution") && asked?.leaving !== view;
  const plan = useMemo<{ visit: number; current?: Plan }>(() => ({ visit }), [visit]);

  const needsLine = wantsLine && !covers(plan.current, view);
  const solved = useReply(searcher, `${link.game.name}.solve`, needsLine && positionOf(link));
  if (solved.answer) plan.current = planFor(movesOf(view, view.made), solved.answer);
  const known = wantsLine && covers(plan.current, view) ? plan.current : undefined;
  const next = known?.moves[view.made];

  // The moves that were undone count too, so that asking twice finds the same mistake.
  const whole = positionOf({ ...link, ...wound(link, Infinity) });
  const blamed = useReply(searcher, `${link.game.name}.blame`, wish === "review" && whole);
  const mistake = blamed.answer?.mistake;
  useAfter(0, mistake ?? false, () =>
    update((now) => {
      if (now !== shown || !mistake) return false;
      plan.current = planFor(movesOf(view, mistake.turn), mistake.better);
      setAsked({ wish: "hint", mistake, leaving: view });
      return wound(link, mistake.turn);
    }),
  );

  // Quick taps wait their turn, and each then makes the next move of the plan.
  const playBest = (): void =>
    update((now) => {
      const isSameGame = now.view.text === view.text && now.link.options === link.options;
      const move =
        isSameGame && covers(plan.current, now.view) && plan.current.moves[now.view.made];
      return !!move && played(now.link, [move]);
    });
  useAfter(STEP_MS, wish === "solution" && next !== undefined && shown, playBest);

  const ask = (other?: Wish): void => setAsked((latest.current = other && { wish: other }));
  return {
    wish,
    slow: solved.slow || blamed.slow,
    failure: (solved.error ?? blamed.error)?.cause,
    outcome: known?.outcome,
    best: view.gestures.filter(({ move }) => move === next),
    review: mistake ? undefined : blamed.answer,
    mistake: asked?.mistake?.turn === view.made ? asked.mistake : undefined,
    ask,
    interrupt() {
      if (wish !== "hint") ask(undefined);
      const touched = latest.current;
      return () => latest.current === touched && ask(undefined);
    },
    playBest,
  };
}
