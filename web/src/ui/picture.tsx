// A game's small picture, for the front page.
import type { JSX } from "preact";
import { partsOf, SUITS } from "./cards";

export const PICTURE = { width: 240, height: 150 };

/** Within PICTURE. Each card is given by its top left corner, and lies on those before it. */
export interface Sketch {
  width: number;
  height: number;
  cards: { x: number; y: number; card?: string; look?: "back" | "empty" | "player" | "helani" }[];
}

export function Picture({ sketch }: { sketch?: Sketch }): JSX.Element {
  const { width = 0, height = 0, cards = [] } = sketch ?? {};
  const em = width * 0.42;
  return (
    <svg class="picture" viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`} aria-hidden="true">
      {cards.map(({ x, y, card, look }, i) => {
        const parts = card && partsOf(card);
        return (
          <g key={i} class={look} transform={`translate(${x} ${y})`}>
            <rect width={width} height={height} rx={width / 9} />
            {parts && (
              <g class={SUITS[parts.suit].name}>
                <text x={em / 4} y={em} font-size={em}>
                  {parts.rank}
                </text>
                <path
                  d={SUITS[parts.suit].path}
                  transform={`translate(${width / 4} ${height / 2.3}) scale(${width / 40})`}
                />
              </g>
            )}
          </g>
        );
      })}
    </svg>
  );
}
