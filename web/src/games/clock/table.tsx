import type { JSX } from "preact";
import { dealer } from "../../engine/client";
import { useReply } from "../../engine/use-reply";
import type { TableProps } from "../../game";
import { formatLink, titleOf } from "../../link";
import { Prose } from "../../ui/cards";
import { Choice } from "../../ui/choice";
import { Damaged } from "../../ui/damaged";
import { useAfter, useStateFor } from "../../ui/hooks";
import { Toolbar } from "../../ui/toolbar";
import { Dial } from "./dial";
import { Draws } from "./draws";
import { HELP } from "./help";
import type { ClockPlay } from "./link";
import { Loops } from "./loops";
import { Odds } from "./odds";
import { sceneAt } from "./scene";
import { Transport } from "./transport";
import { statusOf } from "./words";
import "./table.css";

const STEP_MS = 650;
const RULES = { classic: "Classic rules", relaxed: "Relaxed rules" };

export function ClockTable({ link, update, open }: TableProps<ClockPlay>): JSX.Element {
  const { deal, rules, draw } = link;
  const setting = { deal, rules, draw };
  const { answer: current, latest: game, error } = useReply(dealer, "clock.game", setting);
  const [running, setRunning] = useStateFor<boolean>(JSON.stringify([deal, rules]));
  const steps = game?.moves.length ?? 0;
  const step = Math.min(link.step, steps);
  const playing = running === true && step < steps;

  useAfter(STEP_MS, playing && formatLink(link), () => update({ ...link, step: step + 1 }));

  const overrun = current && link.step > steps && `the game has ${steps} steps, not ${link.step}`;
  const damage = error?.cause ?? overrun;
  if (damage) return <Damaged cause={damage} game={link.game} open={open} />;
  if (!game) return <></>;

  // Going back to the fourth king takes the draw back, so that another may be tried.
  const go = (to: number): void =>
    update({ ...link, step: to, draw: to < step && to <= game.classicMoves ? undefined : draw });
  const seek = (to: number): void => {
    setRunning(false);
    go(to);
  };
  const togglePlay = (): void => {
    setRunning(!playing);
    if (!playing) go(step < steps ? step + 1 : 0);
  };
  const choose = (pile: string): void => {
    setRunning(true);
    update({ ...link, draw: pile, step: game.classicMoves + 1 });
  };

  const scene = sceneAt(game, step);
  const [headline, detail] = statusOf(game, scene);
  const hidden = scene.piles.flatMap(({ faceDown }) => faceDown);
  // A draw may have broken some loops; the ones still face down are why the game was lost.
  const loops = game.loops.filter(
    (loop) => scene.phase === "lost" && loop.every(({ card }) => hidden.includes(card)),
  );
  const drawable = scene.phase === "drawing" ? game.draws.map((each) => each.draw) : [];
  const cards = game.piles.flatMap((pile) => pile.cards).length;

  return (
    <>
      <Toolbar
        link={link}
        open={open}
        help={HELP}
        text={game.text}
        diagram={() => dealer.ask("clock.diagram", { ...setting, title: titleOf(link) })}
      >
        <Choice
          label="Rules"
          options={RULES}
          value={rules}
          onChange={(other) =>
            open({
              ...link,
              rules: other,
              draw: undefined,
              step: Math.min(step, game.classicMoves),
            })
          }
        />
      </Toolbar>
      <div class="clock-table">
        <section class="felt" aria-label="Table" aria-busy={!current}>
          <Dial
            scene={scene}
            loops={loops.flat()}
            lit={scene.next ? [scene.next.from] : drawable}
            onTurn={(pile) => (scene.next ? seek(step + 1) : choose(pile))}
          />
        </section>
        <div class="sidebar">
          <section class="panel controls" aria-label="Controls">
            <Transport {...{ step, steps, cards, playing, togglePlay, seek }} />
            <div class="status" role="status" aria-live={playing ? "off" : "polite"}>
              <p class="headline">
                <Prose text={headline} />
              </p>
              <p class="detail">
                <Prose text={detail} />
              </p>
            </div>
            <p class="tally">
              <span>Turned</span> <strong>{step}</strong>
            </p>
          </section>
          {game.draws.length > 0 && step >= game.classicMoves && (
            <Draws
              draws={game.draws}
              chosen={draw}
              over={scene.phase === "won" || scene.phase === "lost"}
              choose={choose}
            />
          )}
          {loops.length > 0 && <Loops loops={loops} />}
          <Odds game={game} rules={rules} step={step} />
        </div>
      </div>
    </>
  );
}
