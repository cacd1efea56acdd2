import { quote, readNumber, readNumbers, Unreadable } from '../../input/numbers.ts';
import type { Travel } from '../../ui/controls/Slider.tsx';
import type { Term } from '../../ui/terms.ts';

interface Described<Value> {
  label: string;
  default: Value;
  /** Set in italics after the label. */
  symbol?: string;
  /** The curve that it moves, whose colour its control takes. */
  term?: Term;
}

interface Limits {
  min: number;
  max: number;
}

export interface NumberParameter extends Described<number>, Travel {
  type: 'number';
  unit?: string;
  whole?: boolean;
}

export interface ChoiceParameter<Option extends string = string> extends Described<Option> {
  type: 'choice';
  /** From each value to its label. */
  options: Record<Option, string>;
}

export interface ToggleParameter extends Described<boolean> {
  type: 'toggle';
}

export type Row = readonly number[];

interface Listed extends Limits {
  length: readonly [fewest: number, most: number];
  /** What is wrong with a list, or with a table's row, beyond its limits. */
  objection?(row: Row): string | false;
}

/** Also a curve, as its heights at fixed points. */
export interface ListParameter extends Described<Row>, Listed {
  type: 'list';
}

export interface TableParameter extends Described<readonly Row[]>, Listed {
  type: 'table';
  columns: readonly string[];
  /** What one row is, such as "observation". */
  row: string;
}

/** Free text, such as a formula. Its figure supplies the control. */
export interface TextParameter extends Described<string> {
  type: 'text';
  /** What is wrong with a text, if anything is. */
  objection?(text: string): string | false;
}

export type Parameter =
  | NumberParameter
  | ChoiceParameter
  | ToggleParameter
  | ListParameter
  | TableParameter
  | TextParameter;

export type Value = Parameter['default'];

export const number = (spec: Omit<NumberParameter, 'type'>): NumberParameter => ({
  type: 'number',
  ...spec,
});
export const choice = <Option extends string>(
  spec: Described<NoInfer<Option>> & { options: Record<Option, string> },
): ChoiceParameter<Option> => ({ type: 'choice', ...spec });
export const toggle = (spec: Described<boolean>): ToggleParameter => ({ type: 'toggle', ...spec });
export const list = (spec: Omit<ListParameter, 'type'>): ListParameter => ({
  type: 'list',
  ...spec,
});
export const table = (spec: Omit<TableParameter, 'type'>): TableParameter => ({
  type: 'table',
  ...spec,
});

export const text = (spec: Omit<TextParameter, 'type'>): TextParameter => ({
  type: 'text',
  ...spec,
});

/** A value as it stands in a link, an attribute or a text field. */
export const write = (value: unknown): string =>
  Array.isArray(value) ? value.map(write).join(Array.isArray(value[0]) ? ';' : ' ') : String(value);

const LONGEST_TEXT = 10_000;
// An attribute with no value, as in <maxitive-figure additive>, means true.
const TRUTHS = { '': true, true: true, 1: true, false: false, 0: false };

export function within(value: number, { min, max }: Limits): number {
  if (value >= min && value <= max) return value;
  throw new Unreadable(`${value} is not between ${min} and ${max}`);
}

function counted<Item>(items: Item[], [fewest, most]: Listed['length'], noun: string): Item[] {
  if (items.length >= fewest && items.length <= most) return items;
  const wanted = fewest === most ? most : `${fewest} to ${most}`;
  throw new Unreadable(`it takes ${wanted} ${noun}, not ${items.length}`);
}

function readRow(text: string, parameter: Listed, length: Listed['length']): Row {
  const row = counted(readNumbers(text, length[0]), length, 'numbers');
  for (const value of row) within(value, parameter);
  const objection = parameter.objection?.(row);
  if (objection) throw new Unreadable(objection);
  return row;
}

function oneOf<Key extends string>(text: string, options: Record<Key, unknown>): Key {
  const key = text.trim().toLowerCase();
  if (Object.hasOwn(options, key)) return key as Key;
  const names = Object.keys(options).filter(Boolean).join(', ');
  throw new Unreadable(`${quote(text)} is not one of ${names}`);
}

/** The inverse of `write`. Throws `Unreadable` for text that the parameter does not allow. */
export function read(parameter: Parameter, text: string): Value {
  if (text.length > LONGEST_TEXT) throw new Unreadable(`it is over ${LONGEST_TEXT} characters`);
  switch (parameter.type) {
    case 'number': {
      const value = within(readNumber(text), parameter);
      if (parameter.whole && value % 1 !== 0)
        throw new Unreadable(`${value} is not a whole number`);
      return value;
    }
    case 'choice':
      return oneOf(text, parameter.options);
    case 'toggle':
      return TRUTHS[oneOf(text, TRUTHS) as keyof typeof TRUTHS];
    case 'text': {
      const objection = parameter.objection?.(text);
      if (objection) throw new Unreadable(objection);
      return text;
    }
    case 'list':
      return readRow(text, parameter, parameter.length);
    case 'table': {
      const rows = text.split(/[;\n]/).filter((row) => row.trim());
      const { length } = parameter.columns;
      return counted(rows, parameter.length, 'rows').map((row) =>
        readRow(row, parameter, [length, length]),
      );
    }
  }
}
