import { ensureString } from 'ensure-string';
import { finish, type Job } from '../numerics/job.ts';
import { checkSize } from './limits.ts';
import { readingText, type Table } from './table-text.ts';

export type { Column, Table } from './table-text.ts';

/** A file's bytes, or text that was pasted. */
export type TableSource = Uint8Array | ArrayBuffer | string;

/** `readTable` as a job, for a worker that shows progress and can be cancelled. */
export function* readingTable(source: TableSource): Job<Table> {
  checkSize(typeof source === 'string' ? source.length : source.byteLength);
  return yield* readingText(ensureString(source));
}

/** Reads CSV or TSV. Throws `Unreadable`, with the line and the fix, where it would have to guess. */
export const readTable = (source: TableSource): Table => finish(readingTable(source));
