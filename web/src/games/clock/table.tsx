import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { dealer } from "../../engine/client";
import type { Change, TableProps } from "../../game";
import { titleOf } from "../../link";
import { Choice } from "../../ui/choice";
import { useNavigation } from "../../ui/context";
import { isSecondClick } from "../../ui/double-click";
import { useAfter, useStateFor } from "../../ui/hooks";
import { useKeys } from "../../ui/keys";
import { Status, Tally } from "../../ui/status";
import { Toolbar } from "../../ui/toolbar";
import { Dial } from "./dial";
import { Draws } from "./draws";
import { HELP } from "./help";
import type { ClockPlay } from "./link";
import { Loops } from "./loops";
import { Odds } from "./odds";
import type { ClockGame } from "./protocol";
import { sceneAt } from "./scene";
import { Transport } from "./transport";
import { statusOf } from "./words";
import "./table.css";

const STEP_MS = 650;
const RULES = { classic: "Classic rules", relaxed: "Relaxed rules" };

export function ClockTable(props: TableProps<ClockPlay, ClockGame>): JSX.Element {
  const { shown, visit, busy, update } = props;
  const { link, view: game } = shown;
  const { deal, rules, draw, step } = link;
  const navigation = useNavigation();
  const felt = useRef<HTMLElement>(null);
  const [running, setRunning] = useStateFor<boolean>(visit);
  const [hintsOn = false, setHintsOn] = useStateFor<boolean>(visit);
  const steps = game.moves.length;
  const playing = running === true && step < steps;

  useAfter(STEP_MS, playing && shown, () => update((now) => now === shown && { step: step + 1 }));

  const seek = (to: (step: number) => number): void => {
    setRunning(false);
    update((now) => ({ step: Math.max(0, Math.min(to(now.link.step), now.view.moves.length)) }));
  };
  const togglePlay = (): void => {
    setRunning(!playing);
    if (playing) return;
    update((now) => ({ step: now.link.step < now.view.moves.length ? now.link.step + 1 : 0 }));
  };
  const drawFrom = (pile: string, { classicMoves, draws }: ClockGame): Change<ClockPlay> => {
    if (!draws.some((each) => each.draw === pile)) return false;
    setRunning(true);
    felt.current?.scrollIntoView({ block: "nearest" });
    return { draw: pile, step: classicMoves + 1 };
  };
  const turn = (pile: string): void => {
    // The second tap of a double tap on the fourth king is no choice of a draw.
    const isRepeat = isSecondClick();
    update((now) => {
      const { phase, next } = sceneAt(now.view, now.link.step);
      if (phase === "drawing") return !isRepeat && drawFrom(pile, now.view);
      if (next?.from !== pile) return false;
      setRunning(false);
      return { step: now.link.step + 1 };
    });
  };

  const scene = sceneAt(game, step);
  const drawing = scene.phase === "drawing";
  const hints = { on: hintsOn, toggle: () => setHintsOn(!hintsOn) };
  useKeys({ u: () => seek((at) => at - 1), h: hints.toggle });

  const hidden = scene.piles.flatMap(({ faceDown }) => faceDown);
  // A draw may have broken some loops; the ones still face down are why the game was lost.
  const loops = game.loops.filter(
    (loop) => scene.phase === "lost" && loop.every(({ card }) => hidden.includes(card)),
  );
  const lit = drawing ? game.draws.map((each) => each.draw) : scene.next ? [scene.next.from] : [];
  const cards = game.piles.flatMap((pile) => pile.cards).length;

  return (
    <>
      <Toolbar
        link={link}
        help={HELP}
        pasteHint="Paste all 52 cards from the bottom of the deck to the top, such as TS QC 8S or 10♠ Q♣ 8♠."
        hasSecrets
        text={game.text}
        diagram={() => dealer.ask("clock.diagram", { deal, rules, draw, title: titleOf(link) })}
      >
        <Choice
          label="Rules"
          options={RULES}
          value={rules}
          onChange={(other) =>
            navigation.amend(link.game, {
              rules: other,
              draw: undefined,
              step: Math.min(step, game.classicMoves),
            })
          }
        />
      </Toolbar>
      <div class="clock-table">
        <section ref={felt} class="felt" aria-label="Table">
          <Dial
            scene={scene}
            loops={loops.flat()}
            lit={lit}
            hints={drawing && hintsOn ? game.draws : []}
            onTurn={turn}
          />
        </section>
        <div class="sidebar">
          <section class="panel controls" aria-label="Controls">
            <Transport
              {...{ step, steps, cards, busy, playing, togglePlay, seek }}
              waits={drawing && !scene.next}
              hints={rules === "relaxed" ? hints : undefined}
            />
            <Status words={statusOf(game, scene)} quiet={playing} />
            <Tally label="Turned" value={step} />
          </section>
          {game.draws.length > 0 && step >= game.classicMoves && (
            <Draws
              draws={game.draws}
              chosen={draw}
              over={scene.phase === "won" || scene.phase === "lost"}
              hintsOn={hintsOn}
              choose={(pile) => update((now) => drawFrom(pile, now.view))}
            />
          )}
          {loops.length > 0 && <Loops loops={loops} draws={game.draws} />}
          <Odds game={game} rules={rules} step={step} />
        </div>
      </div>
    </>
  );
}
