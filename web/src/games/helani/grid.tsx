import type { CSSProperties, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Index } from "../../ui/cards";
import { useMedia } from "../../ui/hooks";
import { ALL_ARROWS } from "../../ui/keys";
import { Bridge, GridCard, type Marks } from "./card";
import { DIRECTIONS, Layout, type Cell, type Echo } from "./layout";
import type { HelaniGame, Hint } from "./protocol";
import "./grid.css";

interface Props {
  game: HelaniGame;
  hints?: Hint[];
  onPick: (card: string) => void;
}

/** The first row and column are the rim's. */
const area = ({ row, column }: Cell): CSSProperties => ({
  gridArea: `${row + 2} / ${column + 2}`,
});

export function Grid({ game, hints, onPick }: Props): JSX.Element {
  const tall = useMedia("(max-width: 700px) and (orientation: portrait)");
  const layout = useMemo(() => new Layout(game, tall), [game, tall]);
  const path = [game.start, ...game.turns.map(({ card }) => card)];
  const head = path.at(-1) ?? game.start;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(head);

  const buttonOf = (card?: string): HTMLElement | null | undefined =>
    grid.current?.querySelector<HTMLElement>(`[data-card="${card ?? ""}"]`);

  // The cursor follows the path, so one arrow key always leads to a neighbour.
  useLayoutEffect(() => {
    setCursor(head);
    if (grid.current?.contains(document.activeElement)) buttonOf(head)?.focus();
    buttonOf(head)?.scrollIntoView({ block: "nearest" });
  }, [head, tall]);

  function onKeyDown(event: KeyboardEvent): void {
    const direction = DIRECTIONS.find((each) => event.key.toLowerCase() === `arrow${each}`);
    const from = (event.target as HTMLElement).dataset.card ?? head;
    const target = event.key === "Home" ? head : direction && layout.next(from, direction)?.card;
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    setCursor(target);
    buttonOf(target)?.focus();
  }

  function marksOf(card: string): Marks {
    const at = path.indexOf(card);
    const [turn, after] = [game.turns[at - 1], path[at - 1] ?? ""];
    return {
      role: (["start", "end"] as const).find((role) => game[role] === card),
      laid: turn && {
        place: at,
        side: turn.side,
        after,
        direction: layout.direction(after, card),
      },
      isHead: card === head,
      openTo: game.picks.some((pick) => pick.card === card) ? game.turn : undefined,
      hint: hints?.find((hint) => hint.card === card),
    };
  }

  function echo(cell: Echo): JSX.Element {
    const { laid, openTo } = marksOf(cell.card);
    const crossed = laid?.after === cell.beside ? laid : undefined;
    const cameFrom = marksOf(cell.beside).laid?.after === cell.card;
    const side = crossed?.side ?? (cameFrom ? (laid?.side ?? "player") : "");
    return (
      <div key={cell.direction + cell.card} class="cell" style={area(cell)} aria-hidden="true">
        <div
          class={`echo ${cell.direction} ${side}`}
          data-echo={cell.card}
          data-open={cell.beside === head ? openTo : undefined}
          onClick={() => onPick(cell.card)}
        >
          <Index card={cell.card} />
        </div>
        <Bridge laid={crossed} />
      </div>
    );
  }

  const digits = Math.max(...game.pack.map(({ cost }) => String(cost).length));
  return (
    <div
      ref={grid}
      class="grid"
      role="grid"
      data-arrows={ALL_ARROWS}
      aria-label="The cards. The arrow keys move, also across the edges. Enter picks a card."
      style={{ "--digits": digits }}
      onKeyDown={onKeyDown}
    >
      {layout.rows.map((row, i) => (
        <div key={i} role="row">
          {row.map((cell) => (
            <div key={cell.card} class="cell" role="gridcell" style={area(cell)}>
              <GridCard
                {...cell}
                marks={marksOf(cell.card)}
                isTabStop={cell.card === cursor}
                onClick={() => onPick(cell.card)}
              />
              <Bridge laid={marksOf(cell.card).laid} />
            </div>
          ))}
        </div>
      ))}
      {layout.echoes().map(echo)}
    </div>
  );
}
