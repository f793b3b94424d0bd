import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { ignoreSecondClick } from "../../ui/double-click";
import { focusTable, useKeys } from "../../ui/keys";
import { isLost, type Table } from "./protocol";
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
  const { wish, slow } = advice;
  const hasBest = advice.best.length > 0;
  const isOver = left === 0 || isLost(table);
  const needsDeal = left === 0 || (isOver && made === 0);
  const ask = (other?: Wish): void => {
    ignoreSecondClick();
    hand.putDown();
    advice.ask(other);
  };
  const undo = (): void => wind((count) => count - 1);
  const redo = (): void => wind((count) => count + 1);
  const hint = (): void => ask("hint");
  // The cursor goes to a hinted card, and the focus goes with it.
  const goToHint = (): void => {
    hint();
    focusTable();
  };
  useKeys({ u: undo, r: redo, h: goToHint, d: hand.draw, escape: hand.putDown });

  // One button leads through a hint, so that the keyboard's focus stays put.
  let lead: Parameters<typeof Button>[0] = { label: "Hint", icon: "hint", onClick: hint };
  if (hasBest && wish === "hint") lead = { label: "Make the move", onClick: advice.playBest };
  if (slow) lead = { label: "Cancel", onClick: () => ask() };
  const playing = wish === "solution" && hasBest;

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
        <Button {...lead} primary={!isOver} idle={isOver && !slow} />
      </div>
      <div class="actions">
        <Button
          label={playing ? "Pause" : "Solution"}
          icon={playing ? "pause" : "play"}
          bare="short"
          idle={isOver}
          onClick={() => ask(playing ? "hint" : "solution")}
        />
        <Button
          label={needsDeal ? "Play a new deal" : "Where did I go wrong?"}
          primary={isOver}
          idle={line.length === 0 && !isOver}
          onClick={needsDeal ? dealAnew : () => ask("review")}
        />
      </div>
    </div>
  );
}
