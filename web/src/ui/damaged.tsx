import type { JSX } from "preact";
import { ENGINE_FAILED } from "../engine/client";
import { titleOf } from "../link";
import type { Salvage } from "../salvage";
import { Button } from "./button";
import { useNavigation } from "./context";

/** Stands in for the table when there is no game to show. */
export function Damaged({ cause, game, link, hasPlay }: Salvage & { cause: string }): JSX.Element {
  const navigation = useNavigation();
  const name = game?.title.join("");
  return (
    <section class="panel damaged">
      <div role="alert">
        <h1>{cause === ENGINE_FAILED ? "The table could not open" : "This link is damaged"}</h1>
        <p>The game cannot be restored: {cause}.</p>
      </div>
      {link && (
        <p>
          This much is sound: {name}, <b>{titleOf(link)}</b>
          {hasPlay
            ? ", with its settings and moves up to the damage"
            : ", from its start and under the usual rules"}
          .
        </p>
      )}
      <div class="actions">
        {link && (
          <Button label="Open what is sound" primary onClick={() => navigation.look(link)} />
        )}
        {game ? (
          <Button
            label={`New deal of ${game.title[0]}`}
            primary={!link}
            onClick={() => navigation.dealAnew(game)}
          />
        ) : (
          <Button label="Choose a game" primary onClick={() => navigation.showFront()} />
        )}
      </div>
    </section>
  );
}
