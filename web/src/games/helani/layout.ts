// Where cards lie on the screen. On an upright phone the grid is tall, with a column for each suit.
import type { HelaniGame, Priced } from "./protocol";

export type Direction = "up" | "down" | "left" | "right";

const STEPS: Record<Direction, [rows: number, columns: number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};
export const DIRECTIONS = Object.keys(STEPS) as Direction[];

const RANKS = 13;
const ROWS_ABOVE_START = 2;

export interface Cell extends Priced {
  row: number;
  column: number;
}

/** A card from the far edge, shown again beyond this one, just `direction` of the card `beside`. */
export interface Echo extends Cell {
  beside: string;
  direction: Direction;
}

export class Layout {
  readonly rows: Cell[][] = [];
  readonly #cells = new Map<string, Cell>();

  /** A tall grid runs below the screen. As it wraps, it can begin just above the start card. */
  constructor({ pack, start }: Pick<HelaniGame, "pack" | "start">, tall: boolean) {
    const startRank = pack.findIndex(({ card }) => card === start) % RANKS;
    const firstRank = tall ? Math.max(0, startRank - ROWS_ABOVE_START) : 0;
    pack.forEach((priced, i) => {
      const [suit, rank] = [Math.floor(i / RANKS), (i + RANKS - firstRank) % RANKS];
      const cell = { ...priced, row: tall ? rank : suit, column: tall ? suit : rank };
      (this.rows[cell.row] ??= []).push(cell);
      this.#cells.set(cell.card, cell);
    });
  }

  /** The card that the eye or the arrow keys come to next, going round at the edges. */
  next(card: string, direction: Direction): Cell | undefined {
    const from = this.#cells.get(card);
    if (!from) return undefined;
    const [down, right] = STEPS[direction];
    const row = this.rows.at((from.row + down) % this.rows.length);
    return row?.at((from.column + right) % row.length);
  }

  direction(from: string, to: string): Direction | undefined {
    return DIRECTIONS.find((direction) => this.next(from, direction)?.card === to);
  }

  echoes(): Echo[] {
    return this.rows.flat().flatMap((edge) =>
      DIRECTIONS.flatMap((direction) => {
        const [down, right] = STEPS[direction];
        const [row, column] = [edge.row + down, edge.column + right];
        const far = this.next(edge.card, direction);
        if (!far || this.rows[row]?.[column]) return [];
        return { ...far, row, column, beside: edge.card, direction };
      }),
    );
  }
}
