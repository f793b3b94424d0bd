// In a real game, the player says which card has turned up, or which a wrong one really is.
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { TableProps } from "../../../game";
import { Button } from "../../../ui/button";
import { Prose } from "../../../ui/cards";
import { OpenDialog, useNavigation } from "../../../ui/context";
import { Dialog } from "../../../ui/dialog";
import { useOnChange } from "../../../ui/hooks";
import type { PatiencePlay } from "../link";
import { faceOf, type Table } from "../protocol";
import { CardPicker } from "./card-picker";

export const NAMING = "Name the card";

/** The next card to name. Those of one stack come in the order that they were put there. */
export function questionOf({ stacks, toName }: Table): { card: string; words: string } | undefined {
  for (const { name, cards } of stacks) {
    const card = cards.find((each) => toName.includes(each));
    if (!card) continue;
    const above = cards.length - 1 - cards.indexOf(card);
    return { card, words: `${name}${above ? `, ${above} under the top` : ""}: which card is it?` };
  }
  return undefined;
}

const naming = ({ places }: Table, card: string, face: string): string =>
  `${places.indexOf(card) + 1}:${face}`;

interface Props extends Pick<TableProps<PatiencePlay, Table>, "shown" | "update"> {
  /** The id of a card that the player has said is wrong. */
  wrong?: string;
  undo: () => void;
}

export function Naming({ shown: { link, view }, update, wrong, undo }: Props): JSX.Element {
  const navigation = useNavigation();
  const [dialog, setDialog] = useContext(OpenDialog);
  const question = questionOf(view);
  useOnChange(wrong ?? question?.card, () => {
    if (wrong ?? question) setDialog(NAMING);
    else if (dialog === NAMING) setDialog(undefined);
  });

  const name = (face: string): void =>
    update((now) => {
      const card = now.view.unnamed.includes(face) && questionOf(now.view)?.card;
      return !!card && { named: [...now.link.named, naming(now.view, card, face)] };
    });

  function correct(card: string, face: string): void {
    // Where cards repeat, a move does not say which copy it means.
    const old = faceOf(card);
    const isOnly = view.places.filter((each) => faceOf(each) === old).length === 1;
    const swapped = (move: string): string =>
      move.replace(new RegExp(`${old}|${face}`, "g"), (found) => (found === old ? face : old));
    const renamed = (moves: string[]): string[] => (isOnly ? moves.map(swapped) : moves);
    setDialog(undefined);
    navigation.amend(link.game, {
      named: [...link.named, naming(view, card, face)],
      moves: renamed(link.moves),
      undone: renamed(link.undone),
    });
  }

  return (
    <Dialog title={NAMING}>
      {dialog === NAMING && (
        <>
          <div class="naming">
            <p aria-live="polite">
              <Prose
                text={wrong ? `Which card is ${faceOf(wrong)} really?` : (question?.words ?? "")}
              />
            </p>
            {!wrong && view.made > 0 && <Button label="Undo the move" icon="undo" onClick={undo} />}
          </div>
          <CardPicker
            isFirst
            allows={(face) =>
              view.unnamed.includes(face) || (!!wrong && view.places.map(faceOf).includes(face))
            }
            pick={(face) => (wrong ? correct(wrong, face) : name(face))}
          />
        </>
      )}
    </Dialog>
  );
}
