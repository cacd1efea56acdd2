// Reading and writing files, which the worker does beside its analyses.
import { writeColumns } from '../../../input/columns-text.ts';
import { readingTable, type TableSource } from '../../../input/table.ts';
import type { Job } from '../../../numerics/job.ts';
import { readLabFile, type Work, writeLabFile } from './lab-file.ts';
import type { LabTable } from './table.ts';

export type Errand = { csv: TableSource; label: string } | { json: string } | { save: Work };

export interface Opened {
  /** For the `table` parameter. */
  key: string;
  table: LabTable;
  settings?: Work['settings'];
}

/** In characters. A parameter holds 10,000, and mail and chat programs cut much longer links. */
export const LONGEST_IN_LINK = 8000;

function keyOf({ columns }: LabTable): string {
  const cells = columns.length * columns[0].values.length;
  const text = cells < LONGEST_IN_LINK && writeColumns(columns);
  if (text && text.length <= LONGEST_IN_LINK) return text;
  return `kept-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
}

export function* running(errand: Errand): Job<Opened | Blob> {
  if ('save' in errand) return writeLabFile(errand.save);
  if ('json' in errand) {
    const work = readLabFile(errand.json);
    return { ...work, key: keyOf(work.table) };
  }
  const { columns, ...origin } = yield* readingTable(errand.csv);
  const table = {
    ...origin,
    label: errand.label,
    columns: columns.map(({ name, values }) => ({ name, values: new Float64Array(values) })),
  };
  return { key: keyOf(table), table };
}
