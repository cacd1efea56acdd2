import type { NumberColumn } from '../../../input/columns-text.ts';

/** Where a table came from, and what was left out in reading it. */
export interface Origin {
  label: string;
  skipped: number;
  notes: string[];
}

export interface LabTable extends Origin {
  columns: NumberColumn[];
}

/** All that the page shows of a table. */
export interface Summary extends Origin {
  names: string[];
  rows: number;
  /** The first rows, as text. */
  preview: string[][];
}

export const PREVIEW = { rows: 5, columns: 12 };

/** The `table` parameter holds an example's name, the name of a kept table, or the table itself. */
export const isSpeltOut = (key: string): boolean => key.includes(':');

export function summaryOf({ columns, ...origin }: LabTable): Summary {
  const rows = columns[0].values.length;
  return {
    ...origin,
    names: columns.map(({ name }) => name),
    rows,
    preview: Array.from({ length: Math.min(rows, PREVIEW.rows) }, (_, row) =>
      columns
        .slice(0, PREVIEW.columns)
        .map(({ values }) => (Number.isNaN(values[row]) ? 'NA' : String(values[row]))),
    ),
  };
}
