import { quote, Unreadable } from '../numbers.ts';
import { columnKey, type Statement } from './statement.ts';

export interface Named {
  name: string;
  values: ArrayLike<number>;
}

/** The columns that the formulas read, under the names that they read them by. */
export interface Rows {
  count: number;
  columns: Map<string, Float64Array>;
}

export function pick({ columns }: Rows, indices: ArrayLike<number>): Rows {
  const picked = [...columns].map(([key, values]): [string, Float64Array] => {
    const cells = new Float64Array(indices.length);
    for (let i = 0; i < cells.length; i++) cells[i] = values[indices[i]];
    return [key, cells];
  });
  return { count: indices.length, columns: new Map(picked) };
}

/** Leaves out the rows that lack a number which a formula needs. */
export function completeRows(
  table: readonly Named[],
  { x, y }: { x?: string; y: string },
  { extras, readsX }: Statement,
): Rows & { incomplete: number } {
  function valuesOf(wanted: string | undefined, role: string): Float64Array {
    const values = table.find(({ name }) => name === wanted)?.values;
    if (values) return values instanceof Float64Array ? values : Float64Array.from(values);
    throw new Unreadable(
      wanted ? `The table has no column ${quote(wanted)}.` : `Choose a column for ${role}.`,
    );
  }
  const columns = new Map([['y', valuesOf(y, 'y')]]);
  if (readsX) columns.set('x', valuesOf(x, 'x'));
  for (const name of extras) columns.set(columnKey(name), valuesOf(name, name));

  const all = [...columns.values()];
  const total = all[0].length;
  const complete = new Uint32Array(total);
  let count = 0;
  for (let i = 0; i < total; i++) {
    if (all.every((values) => Number.isFinite(values[i]))) complete[count++] = i;
  }
  if (count === 0) throw new Unreadable('No row has a number in every column that is used.');
  const whole = { count: total, columns };
  return {
    ...(count < total ? pick(whole, complete.subarray(0, count)) : whole),
    incomplete: total - count,
  };
}
