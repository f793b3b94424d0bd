import type { JSX } from "preact";
import { Index, spoken } from "../../ui/cards";
import { grouped } from "../../ui/words";
import type { Direction } from "./layout";
import type { Hint, Side } from "./protocol";
import { outcomeText } from "./words";
import "./card.css";

/** What the game makes of one card. */
export interface Marks {
  role?: "start" | "end";
  /** Which pick it was, from 1 as in the diagrams, and how the path came to it. */
  laid?: { place: number; side: Side; after: string; direction?: Direction };
  isHead: boolean;
  /** Who may lay it now. */
  openTo?: Side;
  hint?: Hint;
}

function describe(card: string, cost: number, { role, laid, isHead, openTo, hint }: Marks): string {
  return [
    `${spoken(card)}, cost ${grouped(cost)}`,
    role && `${role} card`,
    laid && `pick ${laid.place}, taken by ${laid.side === "player" ? "you" : "Helani"}`,
    isHead && "last on the path",
    openTo === "player" && "you can pick it",
    hint && `leads to ${outcomeText(hint)}`,
    hint?.best && "best",
  ]
    .filter(Boolean)
    .join(", ");
}

/** The arrow in the gap that the path crossed to reach a card. */
export function Bridge({ laid }: Pick<Marks, "laid">): JSX.Element | null {
  return laid?.direction ? <span class={`bridge ${laid.direction} ${laid.side}`} /> : null;
}

interface Props {
  card: string;
  cost: number;
  marks: Marks;
  isTabStop: boolean;
  onClick: () => void;
}

export function GridCard({ card, cost, marks, isTabStop, onClick }: Props): JSX.Element {
  const { role, laid, isHead, openTo, hint } = marks;
  const value = hint && String(hint.cost ?? "Lost");
  return (
    <button
      class={`card ${role ?? ""} ${laid?.side ?? ""} ${isHead ? "head" : ""}`}
      data-card={card}
      data-open={openTo}
      tabIndex={isTabStop ? 0 : -1}
      onClick={onClick}
    >
      <span class="spoken">{describe(card, cost, marks)}</span>
      <span aria-hidden="true">
        <Index card={card} />
        <span class="cost">{cost}</span>
        {role ? <span class="tag">{role}</span> : <span class="place">{laid?.place}</span>}
        {hint && (
          <span class={hint.best ? "value best" : "value"} style={{ "--digits": value?.length }}>
            {value}
          </span>
        )}
      </span>
    </button>
  );
}
