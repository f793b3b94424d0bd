import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { dealer } from "../../../engine/client";
import type { Link } from "../../../game";
import { Button } from "../../../ui/button";
import { Chip, spoken } from "../../../ui/cards";
import { OpenDialog, useNavigation } from "../../../ui/context";
import { useStateFor } from "../../../ui/hooks";
import { download } from "../../../ui/share";
import { capitalised, countOfCards } from "../../../ui/words";
import { Board } from "../board";
import { CardPicker } from "../coach/card-picker";
import type { PatiencePlay } from "../link";
import { UNKNOWN } from "../protocol";
import type { Spot } from "../spots";
import { onlyTapping } from "../use-hand";
import { countMissing, idOf, roleAt, tableOf, textOf, type Draft } from "./draft";
import { canPlace, place, toolsOf, type Editing } from "./edits";

/** The stacks whose cards lie one on another, out of a finger's reach. */
const HEAPS = ["talon", "waste", "reserve", "foundation", "removed"];

/** A game that builds needs a place for every card. */
function miscountOf(draft: Draft): string | undefined {
  const missing = draft.model.builds ? countMissing(draft) : 0;
  if (missing < 0) return `There are too many cards: remove ${-missing}.`;
  if (missing === 0) return undefined;
  return `There is no place for ${countOfCards(missing)}. Add to a column, or say what is at home.`;
}

interface Props {
  link: Link<PatiencePlay>;
  editing: Editing;
  edit: (next: Editing) => void;
  /** Called when the draft has become a game. */
  close: () => void;
  /** The menus. */
  children: ComponentChildren;
}

export function Editor({ link, editing, edit, close, children }: Props): JSX.Element {
  const navigation = useNavigation();
  const [, setDialog] = useContext(OpenDialog);
  const { draft, at, index } = editing;
  const [problem, setProblem] = useStateFor<string>(editing);
  const { name } = link.game;
  const pile = draft.piles[at] ?? [];
  const card = pile[index] ?? { face: UNKNOWN };
  // While cards are being added, a blank one shows where the next will go.
  const isAdding = index >= pile.length && pile.length > 0;
  const table = tableOf(
    isAdding ? { ...draft, piles: draft.piles.with(at, [...pile, card]) } : draft,
  );
  const stack = table.stacks[at];
  const isWhole = draft.piles.every(
    (each, i) => roleAt(draft, i) === "foundation" || each.every(({ face }) => face !== UNKNOWN),
  );

  function tap(spot: Spot): void {
    const other = table.stacks.findIndex((each) => each.name === spot.stack.name);
    if (spot.stack.role !== "turner") edit({ draft, at: other, index: Math.max(0, spot.index) });
  }

  /** Has the engine read the draft, and passes on its own spelling of it. */
  const checked = (use: (text: string) => unknown) => (): void =>
    void link.game.read(textOf(draft), link).then(({ answer, error }) => {
      const text = answer?.deals[0]?.text;
      if (text) use(text);
      else
        setProblem(
          miscountOf(draft) ?? `${capitalised(error?.cause.replace("in board 1, ", "") ?? "")}.`,
        );
    });
  const play =
    (real: boolean) =>
    (text: string): void => {
      setDialog(undefined);
      close();
      navigation.open({
        ...link,
        ...link.game.opening(link),
        deal: { text },
        title: undefined,
        real,
      });
    };
  async function saveFigure(text: string): Promise<void> {
    const fields = { deal: { text }, options: link.options, moves: "", title: draft.model.title };
    const { answer } = await dealer.ask(`${name}.figure`, fields);
    if (answer) download(`${name}-puzzle.svg`, "image/svg+xml", answer);
  }

  let guide = `${stack?.name ?? ""}: tap ${stack?.role === "home" ? "its top card" : "the card"} below.`;
  if (stack?.role === "home" && !draft.base) guide = "Tap the card that starts the homes.";
  else if (isAdding) guide = `${stack?.name ?? ""}: tap each card to add.`;
  else if (card.face !== UNKNOWN && table.toName.length === 0)
    guide = miscountOf(draft) ?? "Every card in view has a name.";

  return (
    <div class="editor">
      <div class="settings">{children}</div>
      <div class="felt">
        <Board
          {...{ table, visit: 0, busy: false, hints: [] }}
          hand={onlyTapping(tap)}
          chosen={pile.length > 0 ? idOf(card, at, Math.min(index, pile.length)) : stack?.name}
        />
      </div>
      <div class="about aside">
        <p>
          Tap a place on the table, and then the card that you see there. Leave the others unknown.
        </p>
        <p>
          For a game in progress, add or remove cards until each pile is as long as yours.{" "}
          <b>Turn</b> puts a card face down or face up.
        </p>
        <p>
          For a puzzle, start from an empty table and name every card. Then play it, or download it.
        </p>
      </div>
      <div class="guide" aria-live="polite">
        {problem ? (
          <p class="problem">{problem}</p>
        ) : HEAPS.includes(stack?.role ?? "") && pile.length > 1 ? (
          <div class="heap" role="group" aria-label={`${stack?.name ?? ""}, from the top`}>
            <span>{stack?.name}, from the top:</span>
            {pile
              .map(({ face }, i) => (
                <button
                  key={i}
                  aria-label={face === UNKNOWN ? "unknown" : spoken(face)}
                  aria-pressed={i === index}
                  onClick={() => edit({ ...editing, index: i })}
                >
                  {face === UNKNOWN ? "?" : <Chip card={face} />}
                </button>
              ))
              .reverse()}
          </div>
        ) : (
          <p>{guide}</p>
        )}
      </div>
      <div class="actions">
        {Object.entries(toolsOf(editing)).map(([label, next]) => (
          <Button key={label} label={label} idle={!next} onClick={() => next && edit(next)} />
        ))}
      </div>
      <CardPicker
        allows={(face) => canPlace(editing, face)}
        pick={(face) => edit(place(editing, face))}
      />
      <div class="actions">
        <Button label="Advise me" primary onClick={checked(play(true))} />
        <Button label="Play it" idle={!isWhole} onClick={checked(play(false))} />
        <Button
          label="Text"
          icon="download"
          onClick={checked((text) => download(`${name}-puzzle.txt`, "text/plain", text))}
        />
        <Button label="Figure" icon="download" onClick={checked(saveFigure)} />
      </div>
    </div>
  );
}
