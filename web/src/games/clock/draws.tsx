import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { countOfCards } from "../../ui/words";
import type { Draw } from "./protocol";
import { pileName } from "./words";

interface Props {
  draws: Draw[];
  chosen?: string;
  /** Whether the game has ended, so that there is nothing left to spoil. */
  over: boolean;
  choose: (pile: string) => void;
}

function outcomeText({ won, exposed, best }: Draw): string {
  return won ? "wins" : `${countOfCards(exposed)}${best ? ", best" : ""}`;
}

/** The piles open to the relaxed draw, and where each leads. */
export function Draws({ draws, chosen, over, choose }: Props): JSX.Element {
  const [hintsOn, setHintsOn] = useState(false);
  const shown = over || hintsOn;
  return (
    <section class="panel" aria-label="Your draw">
      <div class="panel-head">
        <h2>{over ? "Where each draw leads" : "Your draw"}</h2>
        {!over && (
          <Button
            label="Hints"
            icon="hint"
            pressed={hintsOn}
            onClick={() => setHintsOn(!hintsOn)}
          />
        )}
      </div>
      <div class="draws">
        {draws.map((result) => (
          <button
            key={result.draw}
            class="button"
            aria-pressed={result.draw === chosen}
            onClick={() => choose(result.draw)}
          >
            {pileName(result.draw)}{" "}
            {shown && <small class={result.best ? "best" : undefined}>{outcomeText(result)}</small>}
          </button>
        ))}
      </div>
    </section>
  );
}
