// The one table of all the patiences.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { dealer } from "../../engine/client";
import type { TableProps } from "../../game";
import { titleOf } from "../../link";
import { useNavigation } from "../../ui/context";
import { useAfter, useReducedMotion } from "../../ui/hooks";
import { Status, Tally } from "../../ui/status";
import { Toolbar } from "../../ui/toolbar";
import { Board } from "./board";
import type { Entry } from "./catalogue";
import { Controls } from "./controls";
import { Help } from "./help";
import { History } from "./history";
import { played, positionOf, wound, type PatiencePlay } from "./link";
import { isLost, type Table } from "./protocol";
import { Rules } from "./rules";
import { useAdvice } from "./use-advice";
import { useHand } from "./use-hand";
import { statusOf } from "./words";
import "./table.css";

const FINISH_MS = 120;

type Props = TableProps<PatiencePlay, Table> & { entry: Entry };

export function PatienceTable(props: Props): JSX.Element {
  const { entry, shown, visit, busy, update, proceed } = props;
  const { link, view: table } = shown;
  const navigation = useNavigation();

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

  const advice = useAdvice(props, finishing || table.left === 0);
  const hand = useHand(props, advice.interrupt);
  const wind = (to: (made: number) => number): void => {
    advice.ask(undefined);
    update(({ link, view }) => {
      const count = to(view.made);
      return count >= 0 && count <= view.line.length && count !== view.made && wound(link, count);
    });
  };
  const ending = table.left === 0 ? "won" : isLost(table) ? "lost" : "";

  return (
    <>
      <Toolbar
        link={link}
        help={<Help entry={entry} table={table} />}
        pasteHint={`A board is ${table.board}. Give each its own line. Write cards such as TS or 10♠. The whole pack on one line works too, and so does a game in progress: write - for an empty place.`}
        text={table.text}
        hasSecrets={table.hidden.length > 0}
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
          <Board {...{ table, visit, busy, hand }} hints={advice.best} />
        </section>
        <section class="panel controls" aria-label="Controls">
          <Status
            words={statusOf({ table, goal: entry.goal, hand, advice, finishing })}
            quiet={finishing || (advice.wish === "solution" && advice.best.length > 0)}
          />
          <Tally label="Left" value={table.left} />
          <Controls
            {...{ table, hand, advice, wind }}
            dealAnew={() => navigation.dealAnew(link.game)}
          />
        </section>
        <History table={table} mistake={advice.mistake?.turn} />
      </div>
    </>
  );
}
