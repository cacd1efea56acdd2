import { type Cell, isDate, type Mark } from './cell.ts';
import { quote, Unreadable } from './numbers.ts';

/** A cell that a message can point to. */
interface Witness {
  text: string;
  line: number;
}

const cite = ({ text, line }: Witness): string => `${quote(text.trim())} on line ${line}`;

/** Up to so many words, or this share, are slips in a column of numbers. More make it one of codes. */
const SLIPS = { count: 2, share: 0.1 };

/** A column as it is read. What “1,234” means is known only once all of it has been seen. */
export class Gathering {
  readonly values: number[] = [];
  readonly proofs: Partial<Record<Mark, Witness>> = {};
  numbers = 0;
  words = 0;
  #firstWord?: Witness;
  #doubts: Partial<Record<Mark, { first: Witness; rows: number[] }>> = {};
  #units = new Map<string, Witness>();
  #firstBare?: Witness;
  /** Of the numbers written with no mark at all. */
  #largestWhole = -1;

  constructor(
    readonly name: string,
    private readonly tell: (note: string) => void,
  ) {}

  add(cell: Cell, text: string, line: number): void {
    if (cell === 'text') {
      this.words++;
      this.#firstWord ??= { text, line };
    } else if (cell !== 'missing') {
      const { value, proves, doubt, unit } = cell;
      this.numbers++;
      if (proves) this.proofs[proves] ??= { text, line };
      else if (doubt) {
        this.#doubts[doubt] ??= { first: { text, line }, rows: [] };
        this.#doubts[doubt].rows.push(this.values.length);
      } else this.#largestWhole = Math.max(this.#largestWhole, Math.abs(value));
      if (unit && !this.#units.has(unit)) this.#units.set(unit, { text, line });
      if (!unit && value !== 0) this.#firstBare ??= { text, line };
    }
    this.values.push(typeof cell === 'string' ? Number.NaN : cell.value);
  }

  /** Why the column is not one of numbers, if it is not. Throws for one that nearly is. */
  objection(): string | undefined {
    const { words, numbers, name } = this;
    const word = this.#firstWord;
    if (!word) return undefined;
    const dated = isDate(word.text);
    if (words < numbers && words <= Math.max(SLIPS.count, SLIPS.share * numbers)) {
      const cause = dated
        ? 'looks like a date, which a spreadsheet can make of 1.5'
        : 'is not a number';
      throw new Unreadable(
        `In ${quote(name)}, ${cite(word)} ${cause}. Write a number there, or NA if it is missing.`,
      );
    }
    return dated
      ? `${quote(name)} is left out, as it holds dates or times, such as ${cite(word)}. To use it, write numbers, such as days since the first.`
      : `${quote(name)} is left out, as it holds text, such as ${cite(word)}.`;
  }

  #checkUnits(): void {
    const [first, second] = this.#units.values();
    // Accounts give a currency on the first row only, but 5% beside 0.05 is another matter.
    const rival = second ?? (this.#units.has('%') ? this.#firstBare : undefined);
    if (rival) {
      throw new Unreadable(
        `${quote(this.name)} mixes units: ${cite(first)}, but ${cite(rival)}. Write them all one way.`,
      );
    }
    if (this.#units.has('%')) this.tell(`${quote(this.name)} is in per cent: 5% is read as 5.`);
  }

  /** The values. `shared` is the decimal mark that the table's other columns prove, if they do. */
  settle(shared: Mark | undefined, delimiter: string): number[] {
    this.#checkUnits();
    const { '.': point, ',': comma } = this.proofs;
    if (point && comma) {
      throw new Unreadable(
        `${quote(this.name)} mixes decimal marks: ${cite(point)}, but ${cite(comma)}. Write them all one way.`,
      );
    }
    // Between commas, another column's “1,2” may be a list, and proves nothing.
    const trusted = delimiter === ',' && shared === ',' && this.#doubts['.'] ? undefined : shared;
    const decimal = point ? '.' : comma ? ',' : trusted;
    for (const [mark, { first, rows }] of Object.entries(this.#doubts)) {
      if (!decimal) this.#presumeDecimal(mark, first, delimiter, shared !== undefined);
      else if (mark !== decimal) {
        for (const row of rows) this.values[row] = Math.round(1000 * this.values[row]);
        this.tell(`The “${mark}” in ${cite(first)} is read as marking thousands.`);
      }
    }
    return this.values;
  }

  /** With no proof either way, only the mark that goes with the delimiter passes as decimal. */
  #presumeDecimal(mark: string, first: Witness, delimiter: string, disputed: boolean): void {
    const usual = mark === (delimiter === ';' ? ',' : '.') && !disputed;
    if (usual && (delimiter === ',' || this.#largestWhole >= 1000)) return;
    // 987 beside 1.234 is just how thousands would look.
    if (!usual || this.#largestWhole >= 0) {
      const written = first.text.trim();
      const [whole, decimal] = [written.replace(mark, ''), written.replace(/[.,]\d{3}/, '$&0')];
      throw new Unreadable(
        `The “${mark}” in ${cite(first)} could mark thousands or decimals. Save the table without thousands separators (${whole}), or with one more decimal (${decimal}).`,
      );
    }
    this.tell(`The “${mark}” in ${cite(first)} is read as a decimal mark.`);
  }
}
