import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Prose } from "./cards";

/** A headline, and what to know or do next. Cards are in the engine's spelling. */
export type Words = [headline: string, detail: string];

/** What the player can do about them, by name. One that is false is left out. */
export type Offers = Record<string, (() => void) | false>;

interface Props {
  words: Words;
  offers?: Offers;
  /** Set while the game plays by itself, when a screen reader could not keep up. */
  quiet?: boolean;
  children?: ComponentChildren;
}

export function Status({
  words: [headline, detail],
  offers = {},
  quiet,
  children,
}: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = box.current ?? {};
    setScrolls(scrollHeight > clientHeight);
    box.current?.scrollTo(0, 0);
  }, [headline, detail]);
  return (
    <div
      ref={box}
      class="status"
      role="status"
      tabIndex={scrolls ? 0 : undefined}
      aria-live={quiet ? "off" : "polite"}
    >
      <p class="headline">
        <Prose text={headline} />
      </p>
      <p class="detail">
        <Prose text={detail} />
        {Object.entries(offers).map(
          ([name, action]) =>
            action && (
              <button key={name} class="offer" onClick={action}>
                {name}
              </button>
            ),
        )}
      </p>
      {children}
    </div>
  );
}

export function Tally({ label, value }: { label: string; value: string | number }): JSX.Element {
  return (
    <p class="tally">
      <span>{label}</span> <strong>{value}</strong>
    </p>
  );
}
