import type { JSX } from "preact";
import { Index, spoken } from "../../../ui/cards";
import "./card-picker.css";

export const RANKS = "A 2 3 4 5 6 7 8 9 T J Q K".split(" ");
const FACES = ["S", "H", "C", "D"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -RANKS.length,
  ArrowDown: RANKS.length,
};

interface Props {
  allows: (face: string) => boolean;
  pick: (face: string) => void;
  /** Whether it takes the focus when its dialog opens. */
  isFirst?: boolean;
}

/** The whole pack, with one stop for Tab. */
export function CardPicker({ allows, pick, isFirst }: Props): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
    const at = buttons.findIndex((button) => button === event.target);
    buttons.at((at + step) % buttons.length)?.focus();
  }
  return (
    <div class="picker" role="group" aria-label="The pack" onKeyDown={onKeyDown}>
      {FACES.map((face, i) => (
        <button
          key={face}
          type="button"
          autofocus={isFirst && i === 0}
          tabIndex={i === 0 ? 0 : -1}
          aria-label={spoken(face)}
          aria-disabled={!allows(face)}
          onClick={() => allows(face) && pick(face)}
        >
          <Index card={face} />
        </button>
      ))}
    </div>
  );
}
