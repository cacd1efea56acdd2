import { Unreadable } from './numbers.ts';

export const LIMITS = {
  megabytes: 100,
  /** Numbers written out in full can take more room than their CSV did. */
  labFileMegabytes: 400,
  rows: 2_000_000,
  columns: 1000,
  /** In characters, as is the next. */
  rowLength: 1_000_000,
  formula: 2000,
};

export function checkSize(bytes: number, megabytes = LIMITS.megabytes): void {
  if (bytes > megabytes * 1e6) {
    throw new Unreadable(`This is ${Math.ceil(bytes / 1e6)} MB, and the limit is ${megabytes} MB.`);
  }
}

const grouped = (count: number): string => count.toLocaleString('en');

/** Every line after the first counts as a row, so that the answer comes before any parsing. */
export function checkLines(text: string): void {
  const lineEnd = /\r\r\n|\r\n?|\n/g;
  for (let rows = 1; lineEnd.test(text); rows++) {
    if (rows > LIMITS.rows) {
      throw new Unreadable(
        `This table is over the limit of ${grouped(LIMITS.rows)} rows. Keep fewer.`,
      );
    }
  }
}

export function checkColumns(count: number): void {
  if (count > LIMITS.columns) {
    throw new Unreadable(
      `This table has ${grouped(count)} columns, and the limit is ${grouped(LIMITS.columns)}. Keep fewer.`,
    );
  }
}
