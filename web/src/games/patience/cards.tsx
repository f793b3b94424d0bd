// What is seen of the table. It takes no input: the spots above it do.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Index, partsOf, SuitMark, type Suit } from "../../ui/cards";
import { useReducedMotion } from "../../ui/hooks";
import type { Arrangement, Placed, Point, Slot } from "./geometry";
import { faceOf, type Table } from "./protocol";
import { isCounted } from "./spots";
import type { Drag } from "./use-drag";
import { passOf } from "./words";

/** As long as a card takes to glide, in board.css. */
const GLIDE_MS = 260;
/** Above every card at rest. */
const ALOFT = 110;

export const at = ({ x, y }: Point): { translate: string } => ({ translate: `${x}px ${y}px` });

interface Props {
  table: Table;
  arrangement: Arrangement;
  /** The card that is picked up, and with it all that lie on it. */
  held?: string;
  drag?: Drag;
}

export function Cards({ table, arrangement: { slots, cards }, held, drag }: Props): JSX.Element {
  const glides = !useReducedMotion();
  // A fixed order in the page lets each card glide to its new place.
  const order = cards.map(({ card }) => card).sort();
  const lifted = cards.find(({ card }) => card === (drag?.spot.card ? drag.spot.from : held));
  return (
    <div aria-hidden="true">
      {slots.map((slot) => (
        <Outline key={slot.stack.name} slot={slot} table={table} />
      ))}
      {order.map((name) => {
        const layer = cards.findIndex(({ card }) => card === name);
        const placed = cards[layer];
        if (!placed) return null;
        const isLifted = placed.stack === lifted?.stack && placed.index >= lifted.index;
        // Once the engine has moved a dragged card, it glides on from where it was let go.
        const isDragged = isLifted && drag?.spot.stack.name === placed.stack.name;
        const by = isDragged ? drag.by : undefined;
        return (
          <Card
            key={name}
            {...{ placed, layer, by, glides }}
            asked={table.toName.includes(name)}
            held={isLifted && !drag}
          />
        );
      })}
    </div>
  );
}

function Outline({ slot, table }: { slot: Slot; table: Table }): JSX.Element {
  const { role, name, index, cards } = slot.stack;
  const turn = table.gestures.find(({ from }) => from === name)?.move;
  const words = { cell: "Cell", waste: "Waste", home: table.base, turner: turn, talon: turn }[
    role as string
  ];
  return (
    <>
      <div class={`outline ${role}`} style={at(slot)}>
        {words}
        {role === "home" && <SuitMark suit={"DCHS".charAt(index) as Suit} />}
        {(role === "turner" || (role === "talon" && turn)) && (
          <small>{passOf(table).replace(" of ", "\u00A0of\u00A0")}</small>
        )}
      </div>
      {isCounted(slot.stack, table) && cards.length > 0 && (
        <div class="count" style={at(slot)}>
          <span>{cards.length}</span>
        </div>
      )}
    </>
  );
}

interface CardProps {
  placed: Placed;
  layer: number;
  by?: Point;
  held: boolean;
  /** Whether it is in view, and waits for its name. */
  asked: boolean;
  glides: boolean;
}

function Card({ placed, layer, by, held, asked, glides }: CardProps): JSX.Element {
  const { card, hidden, showing, isFree, stack, index, x, y } = placed;
  const element = useRef<HTMLDivElement>(null);
  const whereabouts = by ? "dragged" : stack.name;
  const before = useRef(whereabouts);
  useLayoutEffect(() => {
    const zIndex = [ALOFT + layer, ALOFT + layer];
    if (glides && before.current !== whereabouts) element.current?.animate({ zIndex }, GLIDE_MS);
    before.current = whereabouts;
  });

  const covered = stack.covered || (stack.role === "waste" && !isFree);
  const buried = showing === 0;
  const fanned = stack.role !== "column" && index < stack.cards.length - 1;
  const looks = {
    [stack.role]: true,
    back: hidden && !asked,
    asked,
    buried,
    covered,
    fanned,
    held,
    dragged: by,
  };
  return (
    <div
      ref={element}
      class={["tile", ...Object.entries(looks).flatMap(([look, on]) => (on ? look : []))].join(" ")}
      style={{
        ...at({ x: x + (by?.x ?? 0), y: y + (by?.y ?? 0) }),
        zIndex: by ? ALOFT + layer : layer,
      }}
    >
      {asked && "?"}
      {!hidden && (
        <>
          <Index card={faceOf(card)} />
          <SuitMark suit={partsOf(faceOf(card)).suit} />
        </>
      )}
    </div>
  );
}
