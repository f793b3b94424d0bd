import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { ignoreSecondClick } from "../../ui/double-click";
import { useKeys } from "../../ui/hooks";
import type { Table } from "./protocol";
import type { Advice, Wish } from "./use-advice";
import type { Hand } from "./use-hand";

interface Props {
  table: Table;
  hand: Hand;
  advice: Advice;
  /** Undoes or redoes, to the count of moves that follows from the current one. */
  wind: (to: (made: number) => number) => void;
  dealAnew: () => void;
}

export function Controls({ table, hand, advice, wind, dealAnew }: Props): JSX.Element {
  const { made, line, left } = table;
  const { wish, slow, best } = advice;
  const ask = (other?: Wish): void => {
    ignoreSecondClick();
    hand.putDown();
    advice.ask(other);
  };
  const undo = (): void => wind((count) => count - 1);
  const redo = (): void => wind((count) => count + 1);
  const hint = (): void => ask("hint");
  useKeys({ u: undo, r: redo, h: hint, d: hand.draw });

  // One button leads through a hint, so that the keyboard's focus stays put.
  let lead: Parameters<typeof Button>[0] = { label: "Hint", icon: "hint", onClick: hint };
  if (best && wish === "hint") lead = { label: "Make the move", onClick: advice.playBest };
  if (slow) lead = { label: "Cancel", onClick: () => ask() };
  const playing = wish === "solution" && best !== undefined;

  return (
    <div class="buttons">
      <div class="actions">
        <Button label="Undo" icon="undo" bare="always" idle={made === 0} onClick={undo} />
        <Button label="Redo" icon="redo" bare="always" idle={made === line.length} onClick={redo} />
        <Button
          label="Restart"
          icon="restart"
          bare="always"
          idle={made === 0}
          onClick={() => wind(() => 0)}
        />
        <Button {...lead} primary={left > 0} idle={left === 0} />
      </div>
      <div class="actions">
        <Button
          label={playing ? "Pause" : "Solution"}
          icon={playing ? "pause" : "play"}
          idle={left === 0}
          onClick={() => ask(playing ? "hint" : "solution")}
        />
        <Button
          label={left === 0 ? "Play a new deal" : "Where did I go wrong?"}
          primary={left === 0}
          idle={made === 0 && left > 0}
          onClick={left === 0 ? dealAnew : () => ask("review")}
        />
      </div>
    </div>
  );
}
