import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { searcher } from "../../../engine/client";
import { useReply } from "../../../engine/use-reply";
import type { TableProps } from "../../../game";
import { Prose } from "../../../ui/cards";
import { OpenDialog } from "../../../ui/context";
import { Dialog } from "../../../ui/dialog";
import { capitalised } from "../../../ui/words";
import { played, positionOf, type PatiencePlay } from "../link";
import type { Table } from "../protocol";

export const OTHER_MOVES = "Each move’s chance";

/** Every legal move with its chance of a win. A tap makes the move. */
export function OtherMoves(props: TableProps<PatiencePlay, Table>): JSX.Element {
  const { shown, update } = props;
  const { link, view } = shown;
  const [dialog, setDialog] = useContext(OpenDialog);
  const asked = dialog === OTHER_MOVES && { ...positionOf(link), all: true };
  const { answer, error } = useReply(searcher, `${link.game.name}.advise`, asked);
  const offered = answer?.filter(({ move }) => view.gestures.some((it) => it.move === move));
  const play = (move: string): void => {
    setDialog(undefined);
    update((now) => now === shown && played(link, [move]));
  };
  return (
    <Dialog title={OTHER_MOVES}>
      <p class="aside" aria-live="polite">
        {error && `The search failed: ${error.cause}.`}
        {answer
          ? "These are estimates, made without a look at the hidden cards. Each is your chance if you make the move and then follow the hints."
          : !error && "Searching…"}
      </p>
      <ul class="chances">
        {offered?.map(({ move, words, chance, inWords }) => (
          <li key={move}>
            <button class="button" style={{ "--chance": chance }} onClick={() => play(move)}>
              <span>
                <Prose text={capitalised(words)} />
              </span>{" "}
              {inWords}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
