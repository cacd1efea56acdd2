import type { Mark, Numeral } from './cell.ts';
import { Unreadable } from './numbers.ts';

/** Names a cell and its line. It is a function, as finding a line is slow and seldom needed. */
export type Witness = () => string;

/** A column as it is read. What “1,234” means is known only once all of it has been seen. */
export class Gathering {
  values: number[] = [];
  proofs: Partial<Record<Mark, Witness>> = {};
  words = 0;
  firstWord?: Witness;
  #doubts: Partial<Record<Mark, { first: Witness; rows: number[] }>> = {};

  add(cell: Numeral | 'missing' | 'text', witness: () => Witness): void {
    if (cell === 'text') {
      this.words++;
      this.firstWord ??= witness();
    } else if (cell !== 'missing') {
      if (cell.proves) this.proofs[cell.proves] ??= witness();
      if (cell.doubt) {
        const doubts = this.#doubts[cell.doubt] ?? { first: witness(), rows: [] };
        this.#doubts[cell.doubt] = doubts;
        doubts.rows.push(this.values.length);
      }
    }
    this.values.push(typeof cell === 'string' ? Number.NaN : cell.value);
  }

  /** `proved` holds the decimal marks seen in any column, and `usual` is the delimiter's own. */
  settle(proved: Mark[], usual: Mark): number[] {
    const { '.': point, ',': comma } = this.proofs;
    if (point && comma) {
      throw new Unreadable(
        `A column mixes decimal marks: ${point()}, but ${comma()}. Write them all one way.`,
      );
    }
    const own = point ? '.' : comma && ',';
    const decimal = own ?? (proved.length === 1 ? proved[0] : undefined);
    const doubts = Object.entries(this.#doubts);
    for (const [mark, { first, rows }] of doubts) {
      if (!decimal && mark !== usual) {
        throw new Unreadable(
          `The “${mark}” in ${first()} could mark decimals or thousands. Save the table without thousands separators, or with one more decimal.`,
        );
      }
      if (mark === (decimal ?? usual)) continue;
      for (const row of rows) this.values[row] = Math.round(1000 * this.values[row]);
    }
    return this.values;
  }
}
