import type { JSX } from "preact";
import { Chip } from "../../ui/cards";
import type { Move } from "./protocol";
import { pileName } from "./words";

/** Why a deal was lost. */
export function Loops({ loops }: { loops: Move[][] }): JSX.Element {
  return (
    <section class="panel" aria-label="Why you lost">
      <h2>Why you lost</h2>
      <p class="aside">
        The bottom card of each pile leads to the pile where it belongs. A deal wins only if these
        cards lead from every hour to the centre. Here they form{" "}
        {loops.length === 1 ? "a loop" : `${loops.length} loops`}:
      </p>
      {loops.map((loop, i) => (
        <ol key={i} class="loop">
          {loop.map(({ from, card, to }) => (
            <li key={card}>
              <Chip card={card} /> under {pileName(from)} leads to{" "}
              {from === to ? "its own pile" : pileName(to)}
            </li>
          ))}
        </ol>
      ))}
    </section>
  );
}
