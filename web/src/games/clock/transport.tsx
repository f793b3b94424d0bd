import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { countOfCards } from "../../ui/words";

interface Props {
  step: number;
  steps: number;
  /** The whole pack, so that the slider's length does not give the ending away. */
  cards: number;
  playing: boolean;
  togglePlay: () => void;
  seek: (step: number) => void;
}

export function Transport({ step, steps, cards, playing, togglePlay, seek }: Props): JSX.Element {
  const [atStart, atEnd] = [step === 0, step === steps];
  return (
    <div class="transport">
      <input
        type="range"
        max={cards}
        value={step}
        aria-label="Cards turned"
        aria-valuetext={countOfCards(step)}
        onInput={({ currentTarget: slider }) => {
          slider.valueAsNumber = Math.min(slider.valueAsNumber, steps);
          seek(slider.valueAsNumber);
        }}
      />
      <Button
        label="Back to the start"
        icon="first"
        bare="always"
        idle={atStart}
        onClick={() => seek(0)}
      />
      <Button
        label="Step back"
        icon="back"
        bare="always"
        idle={atStart}
        onClick={() => seek(step - 1)}
      />
      <Button
        label={playing ? "Pause" : atEnd ? "Replay" : "Play"}
        icon={playing ? "pause" : "play"}
        primary
        onClick={togglePlay}
      />
      <Button label="Step" icon="next" bare="always" idle={atEnd} onClick={() => seek(step + 1)} />
      <Button
        label="Skip to the end"
        icon="last"
        bare="always"
        idle={atEnd}
        onClick={() => seek(steps)}
      />
    </div>
  );
}
