// Where cards lie on the screen. On a phone the grid is turned on its side.
import type { Priced } from "./protocol";

export type Direction = "up" | "down" | "left" | "right";

const STEPS: Record<Direction, [rows: number, columns: number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};
export const DIRECTIONS = Object.keys(STEPS) as Direction[];

const RANKS = 13;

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

  constructor(pack: Priced[], sideways: boolean) {
    pack.forEach((priced, i) => {
      const [suit, rank] = [Math.floor(i / RANKS), i % RANKS];
      const cell = { ...priced, row: sideways ? rank : suit, column: sideways ? suit : rank };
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
