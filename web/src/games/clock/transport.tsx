import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { countOfCards } from "../../ui/words";

interface Props {
  step: number;
  steps: number;
  /** The whole pack, so that the slider's length does not give the ending away. */
  cards: number;
  /** While the game catches up, the slider stays where the player put it. */
  busy: boolean;
  playing: boolean;
  togglePlay: () => void;
  /** Whether nothing can be played until a draw is chosen. */
  waits: boolean;
  /** Set if the rules have a draw. */
  hints?: { on: boolean; toggle: () => void };
  /** Goes as near as it can to the step that follows from the current one. */
  seek: (to: (step: number) => number) => void;
}

export function Transport(props: Props): JSX.Element {
  const { step, steps, cards, busy, playing, togglePlay, waits, hints, seek } = props;
  const [atStart, atEnd] = [step === 0, step === steps];
  return (
    <div class="transport">
      <input
        type="range"
        data-arrows="ArrowLeft ArrowRight"
        max={cards}
        value={busy ? undefined : step}
        aria-label="Cards turned"
        aria-valuetext={countOfCards(step)}
        onInput={({ currentTarget: slider }) => {
          const wanted = slider.valueAsNumber;
          seek(() => wanted);
        }}
      />
      <Button
        label="Back to the start"
        icon="first"
        bare="always"
        idle={atStart}
        onClick={() => seek(() => 0)}
      />
      <Button
        label="Step back"
        icon="back"
        bare="always"
        idle={atStart}
        onClick={() => seek((at) => at - 1)}
      />
      <Button
        label={playing ? "Pause" : atEnd && !waits ? "Replay" : "Play"}
        icon={playing ? "pause" : "play"}
        primary
        idle={waits}
        onClick={togglePlay}
      />
      <Button
        label="Step"
        icon="next"
        bare="always"
        idle={atEnd}
        onClick={() => seek((at) => at + 1)}
      />
      <Button
        label="Skip to the end"
        icon="last"
        bare="always"
        idle={atEnd}
        onClick={() => seek(() => cards)}
      />
      {hints && (
        <Button label="Hints" icon="hint" bare="always" pressed={hints.on} onClick={hints.toggle} />
      )}
    </div>
  );
}
