import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../game";
import { titleOf } from "../link";
import { savedLink } from "../shelf";
import { useNavigation } from "./context";
import { Picture, type Sketch } from "./picture";
import { Recent } from "./recent";
import "./front.css";

/** So that "bakers" finds Baker's Game, and "free cell" finds FreeCell. */
const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function matches(game: Game, query: string): boolean {
  const about = plain([game.name, ...game.title, game.line, game.family].join(""));
  // People add these words to the name of any game.
  const words = query.replace(/(?<=\S)\s+(solitaire|patience)\s*$/i, "").split(/\s+/);
  return words.every((word) => about.includes(plain(word)));
}

export function Front({ isHelping }: { isHelping: boolean }): JSX.Element {
  const { games } = useNavigation();
  const [query, setQuery] = useState("");
  const isSearch = plain(query) !== "";
  const found = games.filter((game) => matches(game, query) && (!isHelping || game.canSetUp));
  const groupOf = (game: Game): string => (game.isPopular && !isSearch ? "Popular" : game.family);
  // Each family stands where its most popular game would.
  const groups = [...new Set(["Popular", ...found.map(({ family }) => family)])].filter((group) =>
    found.some((game) => groupOf(game) === group),
  );
  return (
    <div class="front">
      <div class="welcome">
        <div>
          <h1>{isHelping ? "Which game are you playing?" : "Choose a game"}</h1>
          <p class="detail">
            {isHelping
              ? "Show the cards that you see, in another app or on a real table, and get advice."
              : "Hints do not peek, and a review tells bad play from bad luck."}
          </p>
        </div>
        <input
          type="search"
          aria-label="Find a game"
          placeholder="Find a game"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </div>
      {!isSearch && !isHelping && <Recent />}
      <p class="detail none" role="status">
        {found.length === 0 && `No game matches “${query.trim()}”.`}
      </p>
      {groups.map((group) => (
        <section key={group} aria-label={group}>
          <h2>{group}</h2>
          <ul class="tiles">
            {found
              .filter((game) => groupOf(game) === group)
              .map((game) => (
                <Tile key={game.name} {...{ game, isHelping }} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

const sketches = new Map<Game, Sketch>();

function Tile({ game, isHelping }: { game: Game; isHelping: boolean }): JSX.Element {
  const navigation = useNavigation();
  const saved = !isHelping && savedLink(game);
  const [sketch, setSketch] = useState(sketches.get(game));
  useLayoutEffect(() => {
    if (sketches.has(game)) return;
    void game.sketch().then((drawn) => setSketch(sketches.set(game, drawn).get(game)));
  }, [game]);
  return (
    <li class="panel">
      <div class="felt">
        <Picture sketch={sketch} />
      </div>
      <div>
        <h3>
          <button
            aria-describedby={`about-${game.name}`}
            onClick={() => (isHelping ? navigation.setUp(game) : navigation.resume(game))}
          >
            {game.title.join("")}
          </button>
        </h3>
        <p id={`about-${game.name}`} class="aside">
          {game.line} {saved && <b>Continue: {titleOf(saved)}</b>}
        </p>
      </div>
    </li>
  );
}
