import type { JSX } from "preact";
import { ENGINE_FAILED } from "../engine/client";
import type { Game, Navigation } from "../game";
import { newGame } from "../link";
import { Button } from "./button";

interface Props {
  cause: string;
  game: Game;
  open: Navigation["open"];
}

/** Stands in for the table when there is no game to show. The address is left for mending. */
export function Damaged({ cause, game, open }: Props): JSX.Element {
  return (
    <section class="panel damaged">
      <div role="alert">
        <h1>{cause === ENGINE_FAILED ? "The table could not open" : "This link is damaged"}</h1>
        <p>The game cannot be restored: {cause}.</p>
      </div>
      <Button label="Start a new game" primary onClick={() => open(newGame(game))} />
    </section>
  );
}
