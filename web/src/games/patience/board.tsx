import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isSecondClick } from "../../ui/double-click";
import { useSize, useStateFor } from "../../ui/hooks";
import { at, Cards } from "./cards";
import { arrange } from "./geometry";
import type { Gesture, Table } from "./protocol";
import { describe, follow, landing, neighbour, spotsOf, type Spot } from "./spots";
import { useDrag, type Drag } from "./use-drag";
import { targetsOf, type Hand } from "./use-hand";
import "./board.css";

interface Props {
  table: Table;
  visit: number;
  busy: boolean;
  hand: Hand;
  /** The move that a hint points at. */
  hint?: Gesture;
}

export function Board({ table, visit, busy, hand, hint }: Props): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const box = useSize(board);
  const arrangement = useMemo(() => box && arrange(table, box), [table, box]);
  const size = arrangement?.size ?? { width: 0, height: 0 };
  const spots = arrangement ? spotsOf(arrangement) : [];
  const [moved, setCursor] = useStateFor<Spot>(visit);
  const cursor = follow(spots, moved);

  function tap(spot: Spot): void {
    setCursor(spot);
    hand.tap(spot, isSecondClick());
  }

  function drop({ spot, by }: Drag): void {
    const corner = { x: spot.x + by.x, y: spot.y + by.y };
    const others = spots.filter(({ stack }) => stack.name !== spot.stack.name);
    const isNudge = Math.hypot(by.x, by.y) < size.width / 2;
    const onto = landing(others, size, corner, targetsOf(table, spot.from));
    if (isNudge || !spot.card) hand.tap(spot, false);
    else if (onto) hand.drop(spot.from, onto);
  }

  const [drag, handlersOf] = useDrag(table, busy, { tap, drop });
  const lifted = drag?.spot.from ?? hand.held;
  const targets = lifted ? targetsOf(table, lifted) : [];
  const isTarget = ({ stack, isFree }: Spot): boolean => isFree && targets.includes(stack.name);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") hand.putDown();
    if (!cursor || !event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    const among = hand.held ? spots.filter(isTarget) : spots;
    const key = hand.held ? event.key.replace("Up", "Left").replace("Down", "Right") : event.key;
    setCursor(neighbour(among, cursor, key) ?? cursor);
  }

  // The focus follows the cursor, even when the card that had it has just left the page.
  const hadFocus = board.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const stop = board.current?.querySelector<HTMLElement>("[tabindex='0']");
    if (hadFocus && !drag) stop?.focus({ preventScroll: true });
  });

  function markOf(spot: Spot): string | undefined {
    if (lifted) return isTarget(spot) ? "target" : undefined;
    if (spot.from === hint?.from) return "hint";
    return spot.isFree && spot.stack.name === hint?.to[0] ? "hint-target" : undefined;
  }

  function labelOf(spot: Spot): string {
    const turn = table.gestures.find(({ from, to }) => from === spot.from && to.length === 0);
    const name = spot.stack.role === "turner" ? `Pass ${table.pass}` : describe(spot);
    return [name, turn?.words, isTarget(spot) && "can go here"].filter(Boolean).join(", ");
  }

  return (
    <div
      ref={board}
      class="board"
      role="group"
      aria-label="The cards. The arrow keys move between them, and Enter plays one."
      style={{ "--width": `${size.width}px`, "--height": `${size.height}px` }}
      onKeyDown={onKeyDown}
    >
      {arrangement && <Cards key={visit} {...{ table, arrangement, drag }} held={hand.held} />}
      {spots.map((spot) => (
        <button
          key={`${spot.stack.name} ${spot.card ?? spot.index}`}
          class={spot.height < size.height ? "spot strip" : "spot"}
          style={{ ...at(spot), height: spot.height }}
          data-stack={spot.stack.name}
          data-card={spot.card}
          data-mark={markOf(spot)}
          tabIndex={spot === cursor ? 0 : -1}
          aria-label={labelOf(spot)}
          aria-pressed={spot.from === hand.held || undefined}
          onFocus={() => spot !== cursor && setCursor(spot)}
          {...handlersOf(spot)}
        />
      ))}
    </div>
  );
}
