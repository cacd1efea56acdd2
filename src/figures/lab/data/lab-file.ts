// The whole state of the lab as JSON. docs/lab.md shows one.
import * as v from 'valibot';
import { readColumns, writeColumns } from '../../../input/columns-text.ts';
import { checkSize, LIMITS } from '../../../input/limits.ts';
import { Unreadable } from '../../../input/numbers.ts';
import type { LabTable } from './table.ts';

const FORMAT = 'maxitive-lab';
const VERSION = 1;

const Envelope = v.looseObject({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

const Content = v.object({
  settings: v.record(v.string(), v.string()),
  table: v.object({
    label: v.string(),
    skipped: v.pipe(v.number(), v.integer(), v.minValue(0)),
    notes: v.array(v.string()),
    columns: v.string(),
  }),
});

export interface Work {
  /** Every parameter but the table, as a link writes it. */
  settings: Record<string, string>;
  table: LabTable;
}

export function readLabFile(json: string): Work {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), json);
  if (!parsed.success) throw new Unreadable('It is cut short, or is not JSON.');
  if (!v.is(Envelope, parsed.output)) throw new Unreadable('It is not a Maxitive lab file.');
  const { version } = parsed.output;
  if (version > VERSION)
    throw new Unreadable(`It is in version ${version} of the format, and needs a newer Maxitive.`);
  const { success, output, issues } = v.safeParse(Content, parsed.output, { abortEarly: true });
  if (!success) throw new Unreadable(`Its “${v.getDotPath(issues[0])}” is missing or damaged.`);
  return { ...output, table: { ...output.table, columns: readColumns(output.table.columns) } };
}

/** Refuses a file that could not be opened again. */
export function writeLabFile({ settings, table }: Work): Blob {
  const columns = writeColumns(table.columns);
  const content = { format: FORMAT, version: VERSION, settings, table: { ...table, columns } };
  const file = new Blob([JSON.stringify(content, null, 2)]);
  checkSize(file.size, LIMITS.labFileMegabytes);
  return file;
}
