// Which of a table's rows are data.
import { type Cell, isFilled, isNumberLike, readCell, unwrapped } from './cell.ts';
import { isComment, isUnits, type Layout } from './layout.ts';
import { quote, Unreadable } from './numbers.ts';
import type { Row } from './rows.ts';

const TOTAL = /^\s*((grand |sub)?totals?|sum|summe|gesamt)\s*(:\s*)?$/i;
const STATISTIC = /^\s*(mean|average|median|sd|std)\s*(:\s*)?$/i;
const RULE = /^\s*([-=_+:]{3,}\s*)?$/;
const MOST_SHOWN = 5;
const LONGEST_FOOTER = 200;

/** Passes on the rows of data, and counts the rest. */
export class Sieve {
  skipped = 0;
  /** The first few skipped rows that had something in them. */
  readonly shown: string[] = [];
  #seen = 0;
  #begun = false;
  /** Rows that are footnotes if the table ends here, and data if it goes on. */
  #held: Row[] = [];
  #statisticsAreData = false;

  constructor(
    private readonly layout: Layout,
    private readonly delimiter: string,
    private readonly keep: (row: Row, numeric: Cell[]) => void,
  ) {}

  take(row: Row): void {
    const { above, header } = this.layout;
    if (++this.#seen <= above) {
      if (!header || this.#seen < above) this.#skip(row);
      return;
    }
    const read = this.#read(row);
    const kind = this.#kindOf(row.cells, read);
    if (kind === 'aside') this.#skip(row);
    else if (kind === 'doubtful' && this.#held.length < LONGEST_FOOTER) this.#held.push(row);
    else {
      if (this.#held.length > 0) this.#release();
      this.#pass(row, read);
    }
  }

  end(): void {
    // With no data at all, the columns say what they hold instead.
    if (!this.#begun) this.#release();
    for (const row of this.#held) this.#skip(row);
  }

  #read = ({ cells }: Row): Cell[] =>
    this.layout.numeric.map((place) => readCell(cells[place] ?? ''));

  #kindOf(cells: string[], read: Cell[]): 'data' | 'aside' | 'doubtful' {
    const { header, width, numeric } = this.layout;
    const hasNumber = read.some((cell) => typeof cell === 'object');
    const hasWord = read.includes('text');
    if (hasNumber && !hasWord && numeric[0] === 0 && read[0] !== 'missing') return 'data';

    const label = cells.find(isFilled) ?? '';
    if (TOTAL.test(label) || cells.every((cell) => RULE.test(cell))) return 'aside';
    // “average” may be a grade, and “#12” a name.
    if (STATISTIC.test(label) && !this.#statisticsAreData) return 'doubtful';
    if (isComment(cells) && (hasWord || cells.length !== width || /^#\s/.test(label)))
      return 'aside';
    if (header?.every((name, i) => name === unwrapped(cells[i] ?? ''))) return 'aside';
    if (!this.#begun && (hasWord || !hasNumber) && isUnits(cells)) return 'aside';
    if (hasNumber || numeric.length === 0) return 'data';

    if (numeric.some((place) => isNumberLike(cells[place]))) return 'data';
    if (!hasWord) return cells.length < width ? 'aside' : 'data';
    const isHeading = width > 1 && cells.filter(isFilled).length === 1;
    return isHeading || !this.#begun ? 'aside' : 'doubtful';
  }

  #release(): void {
    for (const row of this.#held) {
      this.#statisticsAreData ||= STATISTIC.test(row.cells.find(isFilled) ?? '');
      this.#pass(row, this.#read(row));
    }
    this.#held = [];
  }

  #pass(row: Row, read: Cell[]): void {
    if (row.cells.length !== this.layout.width) this.#checkRagged(row);
    this.#begun = true;
    this.keep(row, read);
  }

  /** A row may run on with empty cells, or stop short of columns that hold no numbers. */
  #checkRagged({ cells, line }: Row): void {
    const { width, numeric, header } = this.layout;
    const lacksNumbers = numeric.some((place) => place >= cells.length && header?.[place] !== '');
    if (!lacksNumbers && !cells.slice(width).some(isFilled)) return;
    const fix = lacksNumbers
      ? 'Write NA in each cell that is missing.'
      : 'Name every column, and put quotes round any cell that holds the separator.';
    const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;
    throw new Unreadable(
      `Line ${line}, ${this.#quote(cells)}, has ${count(cells.length, 'cell')}, but the table has ${count(width, 'column')}. ${fix}`,
    );
  }

  #quote = (cells: string[]): string => quote(cells.join(this.delimiter).trim());

  #skip({ cells, line }: Row): void {
    this.skipped++;
    if (this.shown.length < MOST_SHOWN && cells.some(isFilled)) {
      this.shown.push(`Line ${line}, ${this.#quote(cells)}, is skipped, as it is not data.`);
    }
  }
}
