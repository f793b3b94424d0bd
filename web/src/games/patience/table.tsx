// The one table of all the patiences.
import type { JSX } from "preact";
import { useContext, useRef } from "preact/hooks";
import { dealer } from "../../engine/client";
import type { TableProps } from "../../game";
import { titleOf } from "../../link";
import { OpenDialog, SET_UP, useNavigation } from "../../ui/context";
import { useAfter, useOnChange, useReducedMotion, useStateFor } from "../../ui/hooks";
import { Status, Tally, type Offers } from "../../ui/status";
import { Toolbar } from "../../ui/toolbar";
import { Board } from "./board";
import type { Entry } from "./catalogue";
import { Chart } from "./coach/chart";
import { NAMING, Naming, questionOf } from "./coach/naming";
import { OTHER_MOVES, OtherMoves } from "./coach/other-moves";
import { useReview } from "./coach/use-review";
import { Controls } from "./controls";
import { Help } from "./help";
import { History } from "./history";
import { played, positionOf, wound, type PatiencePlay } from "./link";
import { canPeek, isLost, type Table } from "./protocol";
import { Rules } from "./rules";
import { SetUp } from "./setup/set-up";
import type { Spot } from "./spots";
import { useAdvice } from "./use-advice";
import { onlyTapping, useHand } from "./use-hand";
import { statusOf } from "./words";
import "./table.css";

const FINISH_MS = 120;

type Props = TableProps<PatiencePlay, Table> & { entry: Entry };

/** Plays the last moves when nothing is left to decide, and says whether it is doing so. */
function useFinish({ shown, visit, proceed }: Props): boolean {
  const { link, view: table } = shown;
  // After an undo the game waits, or it would finish again at once.
  const last = useRef({ shown, visit, wentBack: false });
  if (last.current.shown !== shown) {
    const wentBack = visit === last.current.visit && table.made < last.current.shown.view.made;
    last.current = { shown, visit, wentBack };
  }
  const finishing = table.finish.length > 0 && !last.current.wentBack;
  const atOnce = useReducedMotion();
  useAfter(FINISH_MS, finishing && shown, () =>
    proceed((now) => now === shown && played(link, table.finish.slice(0, atOnce ? Infinity : 1))),
  );
  return finishing;
}

export function PatienceTable(props: Props): JSX.Element {
  const { entry, shown, visit, busy, update } = props;
  const { link, view: table } = shown;
  const navigation = useNavigation();
  const [dialog, setDialog] = useContext(OpenDialog);
  const question = questionOf(table);
  const finishing = useFinish(props);
  const advice = useAdvice(props, finishing || table.left === 0 || question !== undefined);
  const review = useReview(shown, visit, advice.mistake);
  const hand = useHand(props, advice.interrupt);
  const wind = (to: (made: number) => number): void => {
    advice.ask(review.isOpen ? "nothing" : undefined);
    update(({ link, view }) => {
      const count = to(view.made);
      return count >= 0 && count <= view.line.length && count !== view.made && wound(link, count);
    });
  };

  // A wrong card is corrected in two steps: it is tapped, and then it is named.
  const [correction, setCorrection] = useStateFor<{ card?: string }>(shown);
  useOnChange(dialog, () => dialog !== NAMING && setCorrection(undefined));
  function tapWrongCard({ card, from }: Spot): void {
    if (!card) return;
    if (table.places.includes(from)) setCorrection({ card: from });
    else setDialog(SET_UP);
  }

  const offers: Offers = correction
    ? { "Edit the whole table": () => setDialog(SET_UP), Cancel: () => setCorrection(undefined) }
    : {
        Cancel: advice.slow && (() => advice.ask("nothing")),
        "Other moves": !!advice.prospect && (() => setDialog(OTHER_MOVES)),
        Peek: advice.prospect !== undefined && canPeek(table) && (() => advice.ask("peek")),
        "Wrong card?": table.isReal && table.left > 0 && (() => setCorrection({})),
      };
  const ending = table.left === 0 ? "won" : isLost(table) ? "lost" : "";

  return (
    <>
      <Toolbar
        link={link}
        help={<Help entry={entry} table={table} />}
        pasteHint={`A board is ${table.board}. Give each its own line. Write cards such as TS or 10♠, and ?? for one that you cannot see. The whole pack on one line works too, and so does a game in progress: write - for an empty place.`}
        text={table.knownText}
        hasSecrets={table.hidden.length > 0 && !table.isReal}
        diagram={() =>
          dealer.ask(`${entry.name}.figure`, { ...positionOf(link), title: titleOf(link) })
        }
      >
        <Rules entry={entry} link={link} />
      </Toolbar>
      <div class="patience-table">
        <section
          class={`felt ${ending}`}
          aria-label="Table"
          onClick={({ target }) => !(target as Element).closest(".spot") && hand.putDown()}
        >
          <Board
            {...{ table, visit, busy }}
            hand={correction ? onlyTapping(tapWrongCard) : hand}
            hints={correction ? [] : advice.best}
            chosen={correction?.card ?? question?.card}
          />
        </section>
        {review.isOpen && <Chart {...{ table, review, wind }} />}
        <section class="panel controls" aria-label="Controls">
          <Status
            words={
              correction
                ? ["Tap the card that is wrong.", ""]
                : statusOf({ table, goal: entry.goal, hand, advice, review, finishing })
            }
            offers={offers}
            quiet={finishing || (advice.wish === "solution" && advice.best.length > 0)}
          />
          <Tally label="Left" value={table.left} />
          <Controls
            {...{ table, hand, advice, review, wind }}
            dealAnew={() => navigation.dealAnew(link.game)}
            nameCard={() => setDialog(NAMING)}
          />
        </section>
        <History table={table} marks={review.marks} />
      </div>
      <OtherMoves {...props} />
      <Naming {...props} wrong={correction?.card} undo={() => wind((made) => made - 1)} />
      <SetUp key={JSON.stringify(link.options)} entry={entry} shown={shown} />
    </>
  );
}
