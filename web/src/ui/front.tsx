import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../game";
import { titleOf } from "../link";
import { useNavigation } from "./context";
import { Picture, type Sketch } from "./picture";
import "./front.css";

export function Front(): JSX.Element {
  return (
    <div class="front">
      <h1>Choose a game</h1>
      <p class="detail">Every hint is exact. If you lose, you can ask which move lost it.</p>
      <ul>
        {useNavigation().games.map((game) => (
          <Tile key={game.name} game={game} />
        ))}
      </ul>
    </div>
  );
}

function Tile({ game }: { game: Game }): JSX.Element {
  const navigation = useNavigation();
  const saved = navigation.savedLink(game);
  const [sketch, setSketch] = useState<Sketch>();
  useLayoutEffect(() => void game.sketch().then(setSketch), [game]);
  return (
    <li class="panel">
      <div class="felt">
        <Picture sketch={sketch} />
      </div>
      <div>
        <h2>
          <button aria-describedby={`about-${game.name}`} onClick={() => navigation.resume(game)}>
            {game.title.join("")}
          </button>
        </h2>
        <p id={`about-${game.name}`} class="aside">
          {game.line} {saved && <b>Continue: {titleOf(saved)}</b>}
        </p>
      </div>
    </li>
  );
}
