import type { JSX } from "preact";
import { Button } from "../../../ui/button";
import type { Table } from "../protocol";
import type { Mark, Review } from "./use-review";
import "./coach.css";

/** A tap this near to a mark, in pixels, is meant for it. */
const REACH = 12;
const LEGEND: [Mark, string][] = [
  ["play", "Bad play"],
  ["luck", "Bad luck"],
];

interface Props {
  table: Table;
  review: Review;
  wind: (to: (made: number) => number) => void;
}

/** The chance of a win, move by move. It is a slider through the game. */
export function Chart({ table: { line, made }, review, wind }: Props): JSX.Element {
  const { chances, marks, isRunning, failure } = review;
  const total = line.length;
  const along = (turn: number): string => `${(100 * turn) / total}%`;
  const points = chances.map((chance, turn) => `${turn},${1 - chance}`).join(" ");
  const isDone = chances.length > total;

  function onClick({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const exact = ((clientX - left) / width) * total;
    const off = (turn: number): number => (Math.abs(turn - exact) * width) / total;
    const near = [...marks.keys()].filter((turn) => marks[turn] && off(turn) <= REACH);
    wind(() => near.sort((a, b) => off(a) - off(b))[0] ?? Math.round(exact));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const ways: Partial<Record<string, (now: number) => number>> = {
      ArrowLeft: (now) => now - 1,
      ArrowRight: (now) => now + 1,
      ArrowUp: (now) => marks.findLastIndex((mark, turn) => mark && turn < now),
      ArrowDown: (now) => marks.findIndex((mark, turn) => mark && turn > now),
      Home: () => 0,
      End: () => total,
    };
    const way = ways[event.key];
    if (!way) return;
    event.preventDefault();
    wind(way);
  }

  return (
    <section class="panel review" aria-label="Review" aria-busy={isRunning}>
      <p class="legend">
        <b>Chance of a win</b>
        {LEGEND.map(([kind, name]) => (
          <span key={kind}>
            <i class={`mark ${kind}`} /> {name}: {marks.filter((mark) => mark === kind).length}
          </span>
        ))}
        {failure && <span class="problem">The search failed: {failure}.</span>}
      </p>
      <div
        class="graph"
        role="slider"
        tabIndex={0}
        aria-label="The chance of a win, move by move. Up and Down go to the marks."
        aria-valuemin={0}
        aria-valuemax={total}
        aria-valuenow={made}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <svg viewBox={`0 0 ${total} 1`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,1 ${points} ${Math.max(0, chances.length - 1)},1`} />
          <polyline points={points} />
        </svg>
        <i class="now" style={{ left: along(made) }} />
        {marks.map(
          (mark, turn) =>
            mark && (
              <i
                key={turn}
                class={`mark ${mark}`}
                style={{ left: along(turn), top: `${100 - 100 * (chances[turn] ?? 0)}%` }}
              />
            ),
        )}
      </div>
      <div class="actions">
        {!isDone && (
          <Button
            label={isRunning ? "Stop the review" : "Go on with the review"}
            icon={isRunning ? "pause" : "play"}
            bare="always"
            onClick={isRunning ? review.cancel : review.open}
          />
        )}
        <Button label="Close the review" icon="close" bare="always" onClick={review.close} />
      </div>
    </section>
  );
}
