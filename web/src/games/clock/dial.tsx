import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { face, Index, spoken } from "../../ui/cards";
import { arrow, fan, hourOf, NUMERAL_RADIUS, onDial, PILE_RADIUS, type Point } from "./geometry";
import type { Draw, Move } from "./protocol";
import type { Pile, Scene } from "./scene";
import { drawText, pileName } from "./words";
import "./dial.css";

interface Props {
  scene: Scene;
  /** The bottom cards to reveal, with their arrows. */
  loops: Move[];
  /** The piles that may be turned now. */
  lit: string[];
  /** The draws whose outcomes to show on their piles. */
  hints: Draw[];
  onTurn: (pile: string) => void;
}

const at = ({ x, y }: Point): Record<string, number> => ({ "--x": x, "--y": y });

export function Dial({ scene, loops, lit, hints, onTurn }: Props): JSX.Element {
  const looped = loops.map(({ card }) => card);
  return (
    <div class={`dial ${scene.phase}`}>
      <Face scene={scene} loops={loops} />
      <Cards scene={scene} looped={looped} />
      {scene.piles.map((pile) => (
        <button
          key={pile.name}
          class="pile"
          style={at(onDial(hourOf(pile.name), PILE_RADIUS))}
          tabIndex={-1}
          aria-label={describe(pile)}
          aria-disabled={!lit.includes(pile.name)}
          onClick={() => onTurn(pile.name)}
        />
      ))}
      {hints.map((hint) => (
        <span
          key={hint.draw}
          class={hint.best ? "draw-hint best" : "draw-hint"}
          style={at(onDial(hourOf(hint.draw), PILE_RADIUS))}
          aria-hidden="true"
        >
          {drawText({ ...hint, best: false })}
        </span>
      ))}
    </div>
  );
}

function describe({ name, faceDown, faceUp }: Pile): string {
  return [`${pileName(name)}: ${faceDown.length} face down`, ...faceUp.map(spoken)].join(", ");
}

/** The numerals, the hand and the arrows of any loop. */
function Face({ scene, loops }: Pick<Props, "scene" | "loops">): JSX.Element {
  // The hand keeps count of its turns, so that it takes the short way round.
  const hand = useRef(0);
  const hour = scene.next && hourOf(scene.next.from);
  if (hour) hand.current = hour + 12 * Math.round((hand.current - hour) / 12);

  return (
    <svg class="face" viewBox="0 0 100 100" aria-hidden="true">
      <marker
        id="tip"
        viewBox="0 0 6 6"
        refX="3"
        refY="3"
        markerWidth="4"
        markerHeight="4"
        orient="auto"
      >
        <path d="M0 0 6 3 0 6z" />
      </marker>
      <circle class="plate" cx="50" cy="50" r="26.8" />
      <circle class="minutes" cx="50" cy="50" r="26" pathLength="60" />
      <path
        class="hand"
        d="M50 30.5 51.3 35 50.4 37 50.7 50H49.3L49.6 37 48.7 35z"
        style={{ rotate: `${hand.current * 30}deg`, opacity: hour ? 1 : 0 }}
      />
      {scene.piles.slice(0, -1).map(({ name }) => {
        const { x, y } = onDial(hourOf(name), NUMERAL_RADIUS);
        const inLoop = loops.some(({ from }) => from === name);
        return (
          <g key={name} class={inLoop ? "numeral looped" : "numeral"}>
            <circle cx={x} cy={y} r="2.6" />
            <text x={x} y={y}>
              {face(name)}
            </text>
          </g>
        );
      })}
      {loops.map(({ from, to }) => (
        <path key={from} class="arrow" d={arrow(from, to)} marker-end="url(#tip)" />
      ))}
    </svg>
  );
}

function Cards({ scene, looped }: { scene: Scene; looped: string[] }): JSX.Element {
  const cards = scene.piles.flatMap(({ name, faceDown, faceUp }) => {
    const order = [...faceDown, ...faceUp];
    // A bottom card that closes a loop is brought to the front.
    order.sort((a, b) => Number(looped.includes(a)) - Number(looped.includes(b)));
    const places = fan(name, order.length);
    return order.map((card, layer) => ({
      card,
      layer,
      place: places[layer],
      up: faceUp.includes(card),
    }));
  });
  // A fixed order in the page lets each card glide to its new place.
  cards.sort((a, b) => a.card.localeCompare(b.card));

  return (
    <div aria-hidden="true">
      {cards.map(({ card, layer, place, up }) => {
        const [inLoop, isLast] = [looped.includes(card), card === scene.last?.card];
        return (
          <div
            key={card}
            class={`playing-card ${up ? "up" : ""} ${inLoop ? "looped" : ""} ${isLast ? "last" : ""}`}
            style={{ ...(place && at(place)), zIndex: isLast && !looped.length ? 9 : layer }}
          >
            {(up || inLoop) && (
              <>
                <Index card={card} />
                <span class="pip">
                  <Index card={card} />
                </span>
              </>
            )}
          </div>
        );
      })}
    </div>
  );
}
