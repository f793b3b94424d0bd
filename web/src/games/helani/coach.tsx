import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { Chip, spoken } from "../../ui/cards";
import { Status, Tally, type Words } from "../../ui/status";
import { either, grouped } from "../../ui/words";
import type { HelaniGame, Hint } from "./protocol";
import type { Search } from "./use-search";
import { outcomeText } from "./words";

interface Props {
  game: HelaniGame;
  status: Words;
  search: Search;
  hintsOn: boolean;
  toggleHints: () => void;
  undo: () => void;
}

/** The bar that says what just happened and what to do next. */
export function Coach({ game, status, search, hintsOn, toggleHints, undo }: Props): JSX.Element {
  const [headline, detail] = status;
  const waiting = search.halted ?? (search.slow ? "Searching every possible path…" : undefined);
  return (
    <div class="coach">
      <Status words={[headline, search.hints ? "" : (waiting ?? detail)]}>
        {search.hints && <Hints hints={search.hints} />}
        {game.turns.length === 0 && (
          <p class="spoken">Pick {either(game.picks.map(({ card }) => spoken(card)))}.</p>
        )}
      </Status>
      <Tally label="Cost" value={grouped(game.total.cost)} />
      <div class="actions">
        {waiting && (
          <Button
            label={search.halted ? "Resume" : "Cancel"}
            primary
            onClick={search.halted ? search.resume : search.cancel}
          />
        )}
        <Button
          label="Undo"
          icon="undo"
          bare="narrow"
          idle={game.turns.length === 0}
          onClick={undo}
        />
        <Button label="Hints" icon="hint" bare="narrow" pressed={hintsOn} onClick={toggleHints} />
      </div>
    </div>
  );
}

function Hints({ hints }: { hints: Hint[] }): JSX.Element {
  return (
    <ul class="hints" aria-label="Where each pick leads with best play">
      {hints.map((hint) => (
        <li key={hint.card} class={hint.best ? "best" : undefined}>
          <Chip card={hint.card} /> {outcomeText(hint)}
          {hint.best && ", best"}
        </li>
      ))}
    </ul>
  );
}
