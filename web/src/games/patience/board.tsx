import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isSecondClick } from "../../ui/double-click";
import { useOnChange, useSize, useStateFor } from "../../ui/hooks";
import { ALL_ARROWS } from "../../ui/keys";
import { at, Cards } from "./cards";
import { arrange } from "./geometry";
import type { Gesture, Table } from "./protocol";
import { describe, follow, landing, neighbour, spotsOf, type Spot } from "./spots";
import { useDrag, type Drag } from "./use-drag";
import { targetsOf, type Hand } from "./use-hand";
import { passOf } from "./words";
import "./board.css";

/** In pixels. Narrower cards are hard to read, so a longer column makes the table scroll. */
const NARROWEST_CARD = 32;

interface Props {
  table: Table;
  visit: number;
  busy: boolean;
  hand: Hand;
  /** The ways to make the move that a hint points at. */
  hints: Gesture[];
  /** The id of a card that is being named, or the name of an empty stack. */
  chosen?: string;
}

export function Board({ table, visit, busy, hand, hints, chosen }: Props): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const box = useSize(board);
  const arrangement = useMemo(() => box && arrange(table, box, NARROWEST_CARD), [table, box]);
  const size = arrangement?.size ?? { width: 0, height: 0 };
  const spots = arrangement ? spotsOf(arrangement) : [];
  const [moved, setCursor] = useStateFor<Spot>(visit);
  const cursor = follow(spots, moved);

  function tap(spot: Spot): void {
    setCursor(spot);
    hand.tap(spot, isSecondClick());
  }

  function drop(drag: Drag): void {
    const { spot, reach } = drag;
    const onto = landing(spots, size, drag, targetsOf(table, spot.from));
    // A card that has hardly moved was meant to be tapped.
    if (reach < size.width / 2) hand.tap(spot, false);
    else if (onto) hand.drop(spot.from, onto);
  }

  const [drag, handlersOf] = useDrag(table, busy, { tap, drop });
  const lifted = drag?.spot.from ?? hand.held;
  const targets = lifted ? targetsOf(table, lifted) : [];
  const isTarget = ({ stack, isFree }: Spot): boolean => isFree && targets.includes(stack.name);

  function onKeyDown(event: KeyboardEvent): void {
    if (!cursor || !event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    const among = hand.held ? spots.filter(isTarget) : spots;
    const key = hand.held ? event.key.replace("Up", "Left").replace("Down", "Right") : event.key;
    const next = neighbour(among, cursor, key) ?? cursor;
    setCursor(next);
    reveal(next);
  }

  function reveal(spot: Spot): void {
    const element = board.current?.querySelectorAll(".spot").item(spots.indexOf(spot));
    if (arrangement?.overflows) element?.scrollIntoView({ block: "nearest" });
  }

  // A hint points at its card and then, once that is in hand, at its place.
  const source = spots.find((spot) => hints.some(({ from }) => from === spot.from));
  const hint = hints.find(({ from }) => from === (lifted ?? source?.from));
  const place = spots.find(({ stack, isFree }) => isFree && stack.name === hint?.to[0]);
  const hinted = lifted ? place : source;
  useOnChange(hinted && `${table.made} ${hinted.from}`, () => {
    if (!hinted || drag) return;
    setCursor(hinted);
    reveal(hinted);
  });

  // The focus follows the cursor, even when the card that had it has just left the page.
  const hadFocus = board.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const stop = board.current?.querySelector<HTMLElement>("[tabindex='0']");
    if (hadFocus && !drag) stop?.focus({ preventScroll: true });
  });

  function markOf(spot: Spot): string | undefined {
    if (spot === hinted) return "hint";
    if (chosen && (spot.stack.cards[spot.index] ?? spot.from) === chosen) return "chosen";
    if (lifted) return isTarget(spot) ? "target" : undefined;
    return spot === place ? "hint-target" : undefined;
  }

  function labelOf(spot: Spot): string {
    const turn = table.gestures.find(({ from, to }) => from === spot.from && to.length === 0);
    const name = spot.stack.role === "turner" ? passOf(table) || "One pass" : describe(spot, table);
    return [name, turn?.words, isTarget(spot) && "can go here"].filter(Boolean).join(", ");
  }

  return (
    <div
      ref={board}
      class={arrangement?.overflows ? "board long" : "board"}
      data-arrows={ALL_ARROWS}
      role="group"
      aria-label="The cards. The arrow keys move between them, and Enter plays one."
      style={{ "--width": `${size.width}px`, "--height": `${size.height}px` }}
      onKeyDown={onKeyDown}
    >
      {arrangement && <Cards key={visit} {...{ table, arrangement, drag }} held={hand.held} />}
      {spots.map((spot) => (
        <button
          key={`${spot.stack.name} ${spot.card ? spot.from : spot.index}`}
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
