import { Unreadable } from './numbers.ts';

export const LIMITS = { megabytes: 100, rows: 2_000_000, columns: 1000, formula: 2000 };

export function checkSize(bytes: number, megabytes = LIMITS.megabytes): void {
  if (bytes > megabytes * 1e6) {
    throw new Unreadable(`This is ${Math.ceil(bytes / 1e6)} MB, and the limit is ${megabytes} MB.`);
  }
}
