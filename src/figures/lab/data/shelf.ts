// The reader's tables, kept in IndexedDB so that neither a reload nor a preset loses one.
import { createStore, del, entries, get, set } from 'idb-keyval';
import { type NumberColumn, readColumns } from '../../../input/columns-text.ts';
import { Unreadable } from '../../../input/numbers.ts';
import { exampleTable, isExample } from './examples.ts';
import { isSpeltOut, type LabTable, type Origin } from './table.ts';

// Apart, so that listing the tables does not load their numbers.
const ORIGINS = createStore('maxitive-lab-origins', 'origins');
const COLUMNS = createStore('maxitive-lab-columns', 'columns');

/** The table last used, and any that the browser refused to keep. */
const atHand = new Map<string, LabTable>();
const refused = new Set<string>();

/** A sandboxed frame or a full disk may refuse storage. The lab still works, and says so. */
const orNothing = async <Found>(ask: () => Promise<Found>): Promise<Found | undefined> => {
  try {
    return await ask();
  } catch {
    return undefined;
  }
};

function use(key: string, table: LabTable): LabTable {
  for (const other of atHand.keys()) if (!refused.has(other)) atHand.delete(other);
  atHand.set(key, table);
  return table;
}

export const isRefused = (key: string): boolean => refused.has(key);

export async function keep(key: string, table: LabTable): Promise<void> {
  const { columns, ...origin } = use(key, table);
  const kept = await orNothing(async () => {
    if (!isSpeltOut(key)) await set(key, columns, COLUMNS);
    await set(key, origin, ORIGINS);
    return true;
  });
  if (!kept) refused.add(key);
}

export async function forget(key: string): Promise<void> {
  atHand.delete(key);
  if (!refused.delete(key)) await Promise.all([del(key, ORIGINS), del(key, COLUMNS)]);
}

export async function keptTables(): Promise<[key: string, origin: Origin][]> {
  const stored = await orNothing(() => entries<string, Origin>(ORIGINS));
  return [...(stored ?? []), ...[...atHand].filter(([key]) => refused.has(key))];
}

export async function tableAt(key: string): Promise<LabTable> {
  if (isExample(key)) return exampleTable(key);
  const known = atHand.get(key);
  if (known) return known;
  const columns = isSpeltOut(key)
    ? readColumns(key)
    : await orNothing(() => get<NumberColumn[]>(key, COLUMNS));
  if (!columns) {
    throw new Unreadable(
      'This table was too large to travel in a link, and this browser does not have it. Open its lab file, or its CSV.',
    );
  }
  const origin = await orNothing(() => get<Origin>(key, ORIGINS));
  return use(key, { label: 'From a link', skipped: 0, notes: [], ...origin, columns });
}
