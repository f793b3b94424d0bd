import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { ignoreSecondClick } from "../../ui/double-click";
import { focusTable, useKeys } from "../../ui/keys";
import type { Review } from "./coach/use-review";
import { canPeek, isLost, type Table } from "./protocol";
import type { Advice, Wish } from "./use-advice";
import type { Hand } from "./use-hand";

interface Props {
  table: Table;
  hand: Hand;
  advice: Advice;
  review: Review;
  /** Undoes or redoes, to the count of moves that follows from the current one. */
  wind: (to: (made: number) => number) => void;
  dealAnew: () => void;
  nameCard: () => void;
}

type Look = Parameters<typeof Button>[0];

export function Controls(props: Props): JSX.Element {
  const { table, hand, advice, review, wind, dealAnew, nameCard } = props;
  const { made, line, left } = table;
  const { wish } = advice;
  const hasMove = advice.best.length > 0;
  const isOver = left === 0 || isLost(table);
  const waits = table.toName.length > 0;
  const ask = (other?: Wish): void => {
    ignoreSecondClick();
    hand.putDown();
    advice.ask(other);
  };
  const undo = (): void => wind((count) => count - 1);
  const redo = (): void => wind((count) => count + 1);
  // The cursor goes to a hinted card, and the focus goes with it.
  const goTo = (kind: Wish) => (): void => {
    ask(canPeek(table) ? kind : "hint");
    focusTable();
  };
  useKeys({
    u: undo,
    r: redo,
    h: goTo("hint"),
    p: goTo("peek"),
    d: hand.draw,
    escape: hand.putDown,
  });

  // One button leads through a hint, so that the keyboard's focus stays put.
  let lead: Look = { label: "Hint", icon: "hint", onClick: () => ask("hint") };
  if ((wish === "hint" || wish === "peek") && (hasMove || advice.isPending))
    lead = { label: "Make the move", onClick: advice.playBest };
  if (waits) lead = { label: "Name the card", onClick: nameCard };

  let middle: Look = {
    label: "Solution",
    icon: "play",
    idle: isOver || waits || !canPeek(table),
    onClick: () => ask("solution"),
  };
  if (wish === "solution" && hasMove)
    middle = { label: "Pause", icon: "pause", onClick: () => ask("peek") };
  if (left === 0 && made > 0) middle = { label: "Review", icon: "chart", onClick: review.open };

  let last: Look = {
    label: "Where did I go wrong?",
    idle: line.length === 0,
    onClick() {
      review.open();
      ask(canPeek(table) ? "blame" : "nothing");
    },
  };
  if (left === 0 || (isOver && made === 0)) last = { label: "Play a new deal", onClick: dealAnew };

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
        <Button {...lead} primary={!isOver} idle={isOver} />
      </div>
      <div class="actions">
        <Button {...middle} bare="short" />
        <Button {...last} primary={isOver} />
      </div>
    </div>
  );
}
