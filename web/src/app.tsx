import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ClockTable } from "./clock/table";
import { HelaniTable } from "./helani/table";
import { GAMES, newGame, titleOf, type GameName, type Link } from "./link";
import { SuitMark } from "./ui/cards";
import { Damaged } from "./ui/damaged";
import { useAddress } from "./use-address";

const NAMES = { helani: ["Helani", "’s Card Game"], clock: ["Clock", " Patience"] };

export function App(): JSX.Element {
  const [link, navigation] = useAddress();
  const leftAt = useRef<Partial<Record<GameName, Link>>>({});

  useLayoutEffect(() => {
    if (link.game) leftAt.current[link.game] = link;
    document.title = link.game
      ? `${titleOf(link)} · ${NAMES[link.game].join("")} · Cardsmith`
      : "Cardsmith";
  }, [link]);

  const switchTo = (game: GameName): void => {
    if (game !== link.game) navigation.open(leftAt.current[game] ?? newGame(game));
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
            <button key={game} aria-current={game === link.game} onClick={() => switchTo(game)}>
              {NAMES[game][0]}
              <span class="wide-only">{NAMES[game][1]}</span>
            </button>
          ))}
        </nav>
      </header>
      <main>
        {link.game === "helani" && <HelaniTable link={link} {...navigation} />}
        {link.game === "clock" && <ClockTable link={link} {...navigation} />}
        {!link.game && <Damaged cause={link.cause} game="helani" open={navigation.open} />}
      </main>
    </>
  );
}
