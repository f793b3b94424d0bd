import type { JSX } from "preact";
import type { Move } from "../engine/protocol";
import { Chip } from "../ui/cards";
import { pileName } from "./words";

/** Why a deal was lost. */
export function Loops({ loops }: { loops: Move[][] }): JSX.Element {
  return (
    <section class="panel" aria-label="Why it was lost">
      <h2>Why it was lost</h2>
      <p class="aside">
        A deal wins only if, from every hour, the bottom cards lead on to the centre. Here they go
        round in {loops.length === 1 ? "a loop" : `${loops.length} loops`}:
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
