import type { JSX } from "preact";
import { Chip } from "../../ui/cards";
import { either } from "../../ui/words";
import type { Draw, Move } from "./protocol";
import { pileName } from "./words";

/** Why a game was lost. `draws` is empty under the classic rules. */
export function Loops({ loops, draws }: { loops: Move[][]; draws: Draw[] }): JSX.Element {
  const count = loops.length === 1 ? "a loop" : `${loops.length} loops`;
  const winning = draws.filter(({ won }) => won).map(({ draw }) => pileName(draw));
  return (
    <section class="panel" aria-label="Why you lost">
      <h2>Why you lost</h2>
      <p class="aside">
        The bottom card of each pile leads to the pile where it belongs.{" "}
        {draws.length === 0
          ? `A deal wins only if these cards lead from every hour to the centre. Here they form ${count}:`
          : `A loop of these cards is turned only if the draw breaks into it. Your draw left ${count}:`}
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
      {draws.length > 0 && (
        <p>
          {winning.length > 0
            ? `This deal can be won, with a draw from ${either(winning)}.`
            : "No draw wins this deal."}
        </p>
      )}
    </section>
  );
}
