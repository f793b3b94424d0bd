import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "./game";
import { titleOf } from "./link";
import type { Navigation, PageState, Screen } from "./navigation";
import { Button } from "./ui/button";
import { SuitMark } from "./ui/cards";
import { NavigationContext, OpenDialog } from "./ui/context";
import { Damaged } from "./ui/damaged";
import { Front } from "./ui/front";
import { useStateFor } from "./ui/hooks";

type Props = PageState & { navigation: Navigation };

export function App({ navigation, screen, waiting, notice }: Props): JSX.Element {
  const table = screen?.kind === "table" ? screen : undefined;
  const link = table?.shown.link;
  const dialog = useStateFor<string>(link?.game);
  const main = useRef<HTMLElement>(null);

  const title = link ? `${titleOf(link)} · ${link.game.title.join("")} · Cardsmith` : "Cardsmith";
  useLayoutEffect(() => void (document.title = title), [title]);

  const place = table?.visit ?? screen?.kind;
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [place]);

  // A control that leaves the page must not take the keyboard's focus with it.
  const hadFocus = document.activeElement !== document.body;
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  });

  return (
    <NavigationContext.Provider value={navigation}>
      <OpenDialog.Provider value={dialog}>
        <Masthead navigation={navigation} current={link?.game} atFront={place === "front"} />
        <main ref={main} tabIndex={-1} aria-busy={waiting > 0}>
          {screen && <Content navigation={navigation} screen={screen} busy={waiting > 0} />}
          {notice && (
            <div class="panel notice">
              <p role="alert">{notice.text}</p>
              <Button label={notice.dismiss} onClick={() => navigation.dismiss()} />
            </div>
          )}
        </main>
      </OpenDialog.Provider>
    </NavigationContext.Provider>
  );
}

function Masthead(props: {
  navigation: Navigation;
  current?: Game;
  atFront: boolean;
}): JSX.Element {
  const { navigation, current, atFront } = props;
  return (
    <header class="masthead">
      <p class="brand">
        <SuitMark suit="S" />
        Cardsmith
      </p>
      {!atFront && (
        <nav aria-label="Games">
          {navigation.games.map((game) => (
            <button
              key={game.name}
              class="tab"
              aria-label={game.title.join("")}
              aria-current={game === current}
              onClick={game === current ? undefined : () => navigation.resume(game)}
            >
              {game.title[0]}
            </button>
          ))}
          <button onClick={() => navigation.showFront()}>All games</button>
        </nav>
      )}
    </header>
  );
}

function Content(props: { navigation: Navigation; screen: Screen; busy: boolean }): JSX.Element {
  const { navigation, screen, busy } = props;
  if (screen.kind === "front") return <Front />;
  if (screen.kind === "damaged") return <Damaged {...screen} />;
  const { game } = screen.shown.link;
  // The key keeps games that share a table from sharing its state.
  return (
    <game.Table
      key={game.name}
      shown={screen.shown}
      visit={screen.visit}
      busy={busy}
      update={(change) => navigation.update(game, change)}
    />
  );
}
