import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import { Chip } from "../../ui/cards";
import { useAfter, useReducedMotion } from "../../ui/hooks";
import { grouped } from "../../ui/words";
import type { HelaniGame, Review, Turn } from "./protocol";
import { outcomeText } from "./words";

/** Time to see the last card turn before the page moves. */
const LAST_CARD_MS = 600;

interface Props {
  game: HelaniGame;
  review: Review;
  /** Whether the game ended just now, and was not opened already over. */
  isNews: boolean;
  bestShown: boolean;
  toggleBest: () => void;
  /** Takes the game back until only that many turns are left. */
  rewind: (turns: number) => void;
  dealAnew: () => void;
}

/** Rounded down, so that only a perfect game shows 100. The margin is for binary fractions. */
export function scoreText(score: number): string {
  return String(Math.floor(score * 10 + 1e-9) / 10);
}

/** The contest's sum, with this game's numbers in it. */
function scoreSum({ status, pack, total }: HelaniGame, { score, ideal }: Review): string {
  if (status !== "finished") return "A dead end scores 0.";
  const extra = total.cost - ideal.cost;
  if (extra <= 0) return "A path that costs no more than the best one scores 100.";
  const all = grouped(pack.reduce((sum, { cost }) => sum + cost, 0));
  return (
    `You paid ${grouped(total.cost)}, which is ${grouped(extra)} more than the best path. ` +
    `All 52 cards cost ${all}. So you score 100 × (${all} − ${grouped(extra)}) ÷ ${all} = ${scoreText(score)}, rounded down.`
  );
}

/** The end of a game: the score, the first mistake and the best line. */
export function Verdict(props: Props): JSX.Element {
  const { game, review, isNews, bestShown, toggleBest, rewind, dealAnew } = props;
  const { score, ideal, bestLine, mistake } = review;
  const panel = useRef<HTMLElement>(null);
  const behavior = useReducedMotion() ? "auto" : "smooth";
  useAfter(LAST_CARD_MS, isNews && "once", () =>
    panel.current?.scrollIntoView({ block: "nearest", behavior }),
  );

  return (
    <section ref={panel} class="panel verdict" aria-label="Result">
      <div class="score" style={{ "--score": score }}>
        <p>
          <strong>{scoreText(score)}</strong> out of 100
        </p>
      </div>
      <div>
        <h2>{mistake ? "Your first mistake" : "A perfect game"}</h2>
        {mistake ? (
          <>
            <p>
              On pick {mistake.turn + 1} you took <Chip card={mistake.taken.card} />, which at best
              leads to {outcomeText(mistake.taken)}. <Chip card={mistake.better.card} /> leads to{" "}
              {outcomeText(mistake.better)}.
            </p>
            <Button label="Try again from there" icon="undo" onClick={() => rewind(mistake.turn)} />
          </>
        ) : (
          <p>You made no mistake: nobody can do better with this deal.</p>
        )}
      </div>
      <div>
        <h2>The best path: {outcomeText(ideal)}</h2>
        <Line start={game.start} turns={bestLine} />
        <Button label="Show it on the table" pressed={bestShown} onClick={toggleBest} />
      </div>
      <div class="closing">
        <p class="aside">{scoreSum(game, review)}</p>
        <div class="actions">
          <Button label="Play again" icon="restart" primary onClick={() => rewind(0)} />
          <Button label="Play a new deal" icon="plus" onClick={dealAnew} />
        </div>
      </div>
    </section>
  );
}

function Line({ start, turns }: { start: string; turns: Turn[] }): JSX.Element {
  return (
    <ol class="line">
      {[{ card: start, side: "" }, ...turns].map(({ card, side }) => (
        <li key={card}>
          <Chip card={card} side={side} />
        </li>
      ))}
    </ol>
  );
}
