import type { JSX } from "preact";
import type { Draw } from "./protocol";
import { drawText, pileName } from "./words";

interface Props {
  draws: Draw[];
  chosen?: string;
  /** Whether the game has ended, so that there is nothing left to spoil. */
  over: boolean;
  hintsOn: boolean;
  choose: (pile: string) => void;
}

/** The piles open to the relaxed draw, and where each leads. */
export function Draws({ draws, chosen, over, hintsOn, choose }: Props): JSX.Element {
  const shown = over || hintsOn;
  return (
    <section class="panel" aria-label="Your draw">
      <h2>{over ? "Where each draw leads" : "Your draw"}</h2>
      <div class="draws">
        {draws.map((result) => (
          <button
            key={result.draw}
            class="button"
            aria-pressed={result.draw === chosen}
            onClick={() => choose(result.draw)}
          >
            {pileName(result.draw)}{" "}
            {shown && <small class={result.best ? "best" : undefined}>{drawText(result)}</small>}
          </button>
        ))}
      </div>
    </section>
  );
}
