import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game, Link } from "./game";
import { GAMES } from "./games/list";
import { newGame, titleOf } from "./link";
import { SuitMark } from "./ui/cards";
import { Damaged } from "./ui/damaged";
import { useAddress } from "./use-address";

export function App(): JSX.Element {
  const [link, navigation] = useAddress();
  const leftAt = useRef(new Map<Game, Link>());

  useLayoutEffect(() => {
    if (link.game) leftAt.current.set(link.game, link);
    document.title = link.game
      ? `${titleOf(link)} · ${link.game.title.join("")} · Cardsmith`
      : "Cardsmith";
  }, [link]);

  const switchTo = (game: Game): void => {
    if (game !== link.game) navigation.open(leftAt.current.get(game) ?? newGame(game));
  };

  return (
    <>
      <header class="masthead">
        <p class="brand">
          <SuitMark suit="S" />
          Cardsmith
        </p>
        <nav aria-label="Games">
          {GAMES.map((game) => (
            <button
              key={game.name}
              aria-current={game === link.game}
              onClick={() => switchTo(game)}
            >
              {game.title[0]}
              <span class="wide-only">{game.title[1]}</span>
            </button>
          ))}
        </nav>
      </header>
      <main>
        {link.game ? (
          // The key keeps games that share a table from sharing its state.
          <link.game.Table key={link.game.name} link={link} {...navigation} />
        ) : (
          <Damaged cause={link.cause} game={GAMES[0]} open={navigation.open} />
        )}
      </main>
    </>
  );
}
