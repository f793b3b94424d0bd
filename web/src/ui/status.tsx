import type { ComponentChildren, JSX } from "preact";
import { Prose } from "./cards";

/** A headline, and what to know or do next. Cards are in the engine's spelling. */
export type Words = [headline: string, detail: string];

interface Props {
  words: Words;
  /** Set while the game plays by itself, when a screen reader could not keep up. */
  quiet?: boolean;
  children?: ComponentChildren;
}

export function Status({ words: [headline, detail], quiet, children }: Props): JSX.Element {
  return (
    <div class="status" role="status" aria-live={quiet ? "off" : "polite"}>
      <p class="headline">
        <Prose text={headline} />
      </p>
      <p class="detail">
        <Prose text={detail} />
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
