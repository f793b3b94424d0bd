// Hints, the solution and the search for a mistake.
import { useMemo, useRef, useState } from "preact/hooks";
import { searcher } from "../../engine/client";
import { useReply } from "../../engine/use-reply";
import type { TableProps } from "../../game";
import { useAfter, useOnChange, useStateFor } from "../../ui/hooks";
import { played, positionOf, wound, type PatiencePlay } from "./link";
import type { Blame, Gesture, Mistake, Outcome, Prospect, Solution, Table } from "./protocol";

const STEP_MS = 700;

/** A hint uses only what the player has seen. The next three look at every card. */
export type Wish = "hint" | "peek" | "solution" | "blame" | "nothing";

export interface Advice {
  wish?: Wish;
  isPending: boolean;
  slow: boolean;
  failure?: string;
  /** With best play from here, if the hint is exact. */
  outcome?: Outcome;
  /** If it is not: the advised move, or null if none is of any use. */
  prospect?: Prospect | null;
  /** The ways to make the hinted move. */
  best: Gesture[];
  /** Set if it found no mistake to go back to. */
  blame?: Blame;
  /** Set while the game stands just before it. */
  mistake?: Mistake;
  ask: (wish: Wish | undefined) => void;
  /** For a touch of the cards. A hint stays until what this returns is told of a move. */
  interrupt: () => () => void;
  playBest: () => void;
}

/**
 * A line from the start of the game. Exact hints keep to it for as long as the player does, because
 * a new search at each move could lead round in a circle.
 */
interface Plan extends Solution {
  /** The outcome holds after this many of its moves, and after more. */
  from: number;
}

interface Asked {
  wish: Wish;
  /** What a search for a mistake found, and the table that it was asked on. */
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

/** `isIdle` is set when the game has no need of advice. A real game gets hints unasked. */
export function useAdvice(
  { shown, visit, update }: TableProps<PatiencePlay, Table>,
  isIdle: boolean,
): Advice {
  const { link, view } = shown;
  const { name } = link.game;
  const [asked, setAsked] = useStateFor<Asked>(visit);
  const latest = useRef(asked);
  latest.current = asked;
  const wish = isIdle ? undefined : (asked?.wish ?? (view.isReal ? "hint" : undefined));
  const wantsMove = wish === "hint" || wish === "peek" || wish === "solution";
  const isHonest = wish === "hint" && view.hasSecrets;
  const wantsLine = wantsMove && !isHonest && asked?.leaving !== view;
  const plan = useMemo<{ visit: number; current?: Plan }>(() => ({ visit }), [visit]);

  const needsLine = wantsLine && !covers(plan.current, view);
  const solved = useReply(searcher, `${name}.solve`, needsLine && positionOf(link));
  if (solved.answer) plan.current = planFor(movesOf(view, view.made), solved.answer);
  const known = wantsLine && covers(plan.current, view) ? plan.current : undefined;
  const advised = useReply(searcher, `${name}.advise`, isHonest && positionOf(link));
  const prospect = advised.answer && (advised.answer[0] ?? null);
  const next = prospect?.move ?? known?.moves[view.made];

  // The moves that were undone count too, so that asking twice finds the same mistake.
  const whole = positionOf({ ...link, ...wound(link, Infinity) });
  const blamed = useReply(searcher, `${name}.blame`, wish === "blame" && whole);
  const mistake = blamed.answer?.mistake;
  useAfter(0, mistake ?? false, () =>
    update((now) => {
      if (now !== shown || !mistake) return false;
      plan.current = planFor(movesOf(view, mistake.turn), mistake.better);
      setAsked({ wish: "peek", mistake, leaving: view });
      return wound(link, mistake.turn);
    }),
  );

  // Quick taps are counted, and each makes a move as soon as the next hint is known.
  const [owed, setOwed] = useState(0);
  const play = (): void =>
    update((now) => {
      if (now !== shown || !next) return false;
      setOwed((count) => Math.max(0, count - 1));
      return played(link, [next]);
    });
  useOnChange(owed > 0 && !!next && shown, () => owed > 0 && next && queueMicrotask(play));
  useOnChange(isIdle || visit, () => setOwed(0));
  useAfter(STEP_MS, wish === "solution" && next !== undefined && shown, play);

  function ask(other?: Wish): void {
    setOwed(0);
    setAsked((latest.current = other && { wish: other }));
  }
  const failure = (solved.error ?? advised.error ?? blamed.error)?.cause;
  return {
    ...{ wish, failure, prospect, ask },
    isPending: wantsMove && !known && !advised.answer && !failure,
    slow: solved.slow || advised.slow || blamed.slow,
    outcome: known?.outcome,
    best: view.gestures.filter(({ move }) => move === next),
    blame: mistake ? undefined : blamed.answer,
    mistake: asked?.mistake?.turn === view.made ? asked.mistake : undefined,
    interrupt() {
      if (wish !== "hint" && wish !== "peek") ask(undefined);
      const touched = latest.current;
      return () => latest.current === touched && ask(undefined);
    },
    playBest: () => setOwed((count) => count + 1),
  };
}
