import Papa from 'papaparse';
import type { Values } from '../../core/declaration.ts';

type Column = [name: string, cells: unknown[]];

// Lists up to this long, all of one length, are points or intervals, and take a column a place.
const LONGEST_TUPLE = 8;

const isList = (item: unknown): item is Iterable<unknown> =>
  Array.isArray(item) || ArrayBuffer.isView(item);
const isNested = (item: unknown): item is Record<string, unknown> =>
  typeof item === 'object' && item !== null;

/** `items` are the values of one field, a row each. `many` says that the field lies in a list. */
function columnsOf(items: unknown[], name: string, many: boolean): Column[] {
  if (items.some(isList)) {
    const lists = items.map((item) =>
      isList(item) ? [...item] : item === undefined || item === null ? [] : [item],
    );
    const flat = lists.flat();
    if (!many) return columnsOf(flat, name, true);
    const lengths = new Set(lists.map(({ length }) => length).filter(Boolean));
    const [width] = lengths;
    if (lengths.size === 1 && width <= LONGEST_TUPLE && !flat.some(isNested)) {
      return Array.from({ length: width }, (_, i) => [
        `${name}.${i + 1}`,
        lists.map((list) => list[i]),
      ]);
    }
    const parts = lists.flatMap((list, i) => list.map(() => i + 1));
    const inner = columnsOf(flat, name, true);
    const taken = inner.some(([other]) => other === `${name}.part`);
    return [[`${name}.part`, parts], ...(taken ? columnsOf(flat, `${name}.item`, true) : inner)];
  }
  const keys = new Set(items.filter(isNested).flatMap(Object.keys));
  if (keys.size === 0) return [[name, items.map((item) => (isNested(item) ? null : item))]];
  return [...keys].flatMap((key) =>
    columnsOf(
      items.map((item) => (isNested(item) ? item[key] : null)),
      name ? `${name}.${key}` : key,
      many,
    ),
  );
}

/** A spreadsheet has no infinities, and would take −Infinity for a formula unless it were text. */
const cellOf = (value: unknown): unknown =>
  typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;

/** A column for each field of the result, then for each setting. See docs/embedding.md. */
export function csvOf(result: unknown, values: Values): string {
  const columns = [...columnsOf([result], '', false), ...columnsOf([values], 'setting', false)];
  const length = Math.max(...columns.map(([, cells]) => cells.length));
  const table = {
    fields: columns.map(([name]) => name),
    data: Array.from({ length }, (_, row) => columns.map(([, cells]) => cellOf(cells[row]))),
  };
  // The library's own pattern misses text of several lines. The mark tells Excel that this is UTF-8.
  return Papa.BYTE_ORDER_MARK + Papa.unparse(table, { escapeFormulae: /^[=+\-@\t\r]/ });
}
