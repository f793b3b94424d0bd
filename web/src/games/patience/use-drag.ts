import type { DOMAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../../ui/keys";
import type { Point } from "./geometry";
import type { Table } from "./protocol";
import type { Spot } from "./spots";

/** A finger wanders this far, in pixels, during what is meant as a tap. */
const TAP_SLOP = 10;

export interface Drag {
  spot: Spot;
  by: Point;
  /** The farthest that it has been from its place. */
  reach: number;
  /** A card that is let go waits where it is for the engine's answer. */
  isDropped?: boolean;
}

interface Actions {
  tap: (spot: Spot) => void;
  drop: (drag: Drag) => void;
}

/** The drag in progress, and the handlers that each spot needs. */
export function useDrag(
  table: Table,
  busy: boolean,
  { tap, drop }: Actions,
): [Drag | undefined, (spot: Spot) => DOMAttributes<HTMLButtonElement>] {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<Point & { id: number; reach: number; isCancelled?: boolean }>();

  const handlersOf = (spot: Spot): DOMAttributes<HTMLButtonElement> => {
    const dragOf = (event: PointerEvent): Drag | undefined => {
      const start = press.current;
      if (start?.id !== event.pointerId || start.isCancelled) return undefined;
      const by = { x: event.pageX - start.x, y: event.pageY - start.y };
      start.reach = Math.max(start.reach, Math.hypot(by.x, by.y));
      return start.reach > TAP_SLOP ? { spot, by, reach: start.reach } : undefined;
    };
    return {
      onPointerDown(event) {
        if (!event.isPrimary || event.button !== 0) return;
        press.current = { x: event.pageX, y: event.pageY, id: event.pointerId, reach: 0 };
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) setDrag(dragOf(event));
      },
      onPointerUp(event) {
        const last = event.currentTarget.hasPointerCapture(event.pointerId) && dragOf(event);
        if (!last) return;
        setDrag({ ...last, isDropped: true });
        drop(last);
      },
      onPointerCancel: () => setDrag(undefined),
      // A key's click has no detail.
      onClick(event) {
        if (event.detail === 0 || (press.current?.reach ?? 0) <= TAP_SLOP) tap(spot);
      },
    };
  };

  useKeys({
    escape() {
      if (!drag || drag.isDropped || !press.current) return;
      press.current.isCancelled = true;
      setDrag(undefined);
    },
  });
  useLayoutEffect(() => {
    if (drag?.isDropped && !busy) setDrag(undefined);
  }, [drag, busy]);
  // A move that is made meanwhile may take the card, and the spot that holds the pointer, away.
  useLayoutEffect(() => setDrag((old) => (old?.isDropped ? old : undefined)), [table]);
  return [drag, handlersOf];
}
