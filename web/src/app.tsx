import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { titleOf } from "./link";
import type { Navigation, PageState, Screen } from "./navigation";
import { Button } from "./ui/button";
import { SuitMark } from "./ui/cards";
import { NavigationContext, OpenDialog, SET_UP } from "./ui/context";
import { Damaged } from "./ui/damaged";
import { Dialog } from "./ui/dialog";
import { Front } from "./ui/front";
import { useOnChange, useStateFor } from "./ui/hooks";
import { useArrowsAnywhere } from "./ui/keys";
import { PROPOSAL, ProposalForm } from "./ui/proposal";

type Props = PageState & { navigation: Navigation };

export function App({ navigation, screen, waiting, notice, proposal }: Props): JSX.Element {
  const table = screen?.kind === "table" ? screen : undefined;
  const link = table?.shown.link;
  const name = table?.shown.name ?? link?.game.title.join("");
  const [opened, setOpened] = useStateFor<string>(link?.game);
  const dialog = proposal ? PROPOSAL : opened;
  const setDialog = (other?: string): void => {
    if (proposal) navigation.dismiss();
    setOpened(other);
  };
  useOnChange(table?.visit, () => table?.isHelping && setOpened(SET_UP));
  const helpMe = (): void => (link?.game.canSetUp ? setOpened(SET_UP) : navigation.showFront(true));
  useArrowsAnywhere(dialog === undefined);
  const main = useRef<HTMLElement>(null);

  const title = [link && titleOf(link), name, "Cardsmith"].filter(Boolean).join(" · ");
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
      <OpenDialog.Provider value={[dialog, setDialog]}>
        <Masthead
          {...{ navigation, name, helpMe }}
          atFront={screen?.kind === "front" && !screen.isHelping}
        />
        <main ref={main} tabIndex={-1} aria-busy={waiting > 0}>
          {screen && <Content navigation={navigation} screen={screen} busy={waiting > 0} />}
          {notice && (
            <div class="panel notice">
              <p role="alert">{notice.text}</p>
              <Button label={notice.dismiss} onClick={() => navigation.dismiss()} />
            </div>
          )}
          <Dialog title={PROPOSAL}>{proposal && <ProposalForm {...proposal} />}</Dialog>
        </main>
      </OpenDialog.Provider>
    </NavigationContext.Provider>
  );
}

function Masthead(props: {
  navigation: Navigation;
  name?: string;
  atFront: boolean;
  helpMe: () => void;
}): JSX.Element {
  const { navigation, name, atFront, helpMe } = props;
  return (
    <header class="masthead">
      <p class="brand">
        <SuitMark suit="S" />
        <span class={name && "wide-only"}>Cardsmith</span>
      </p>
      <p class="game-name">{name}</p>
      <button class="help-me" aria-label={SET_UP} onClick={helpMe}>
        Help me<span class={atFront ? undefined : "wide-only"}> with my game</span>
      </button>
      {!atFront && <button onClick={() => navigation.showFront()}>All games</button>}
    </header>
  );
}

function Content(props: { navigation: Navigation; screen: Screen; busy: boolean }): JSX.Element {
  const { navigation, screen, busy } = props;
  if (screen.kind === "front") return <Front isHelping={screen.isHelping === true} />;
  if (screen.kind === "damaged") return <Damaged {...screen} />;
  const { game } = screen.shown.link;
  // The key keeps games that share a table from sharing its state.
  return (
    <game.Table
      key={game.name}
      shown={screen.shown}
      visit={screen.visit}
      busy={busy}
      update={(change) => navigation.update(game, change, true)}
      proceed={(change) => navigation.update(game, change, false)}
    />
  );
}
