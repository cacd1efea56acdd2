import { quote, Unreadable } from '../../input/numbers.ts';
import type { Figure, Schema, Values, ValuesOf } from './declaration.ts';
import { read, write } from './parameters.ts';

export const defaultsOf = <P extends Schema>({ parameters }: { parameters: P }): ValuesOf<P> =>
  Object.fromEntries(
    Object.entries(parameters).map(([name, p]) => [name, p.default]),
  ) as ValuesOf<P>;

/** The values after a change, with all that it brings. */
export function changed(figure: Figure, before: Values, change: Partial<Values>): Values {
  const brought = figure.brings?.({ ...before, ...change } as Values, before);
  const after = { ...before, ...brought, ...change } as Values;
  for (const [name, rule] of Object.entries(figure.controls)) {
    if (rule?.upTo) after[name] = Math.min(after[name] as number, rule.upTo(after));
  }
  return after;
}

export type Entries = Iterable<readonly [name: string, value: unknown]>;

export interface Problem {
  name: string;
  reason: string;
}

/** Applies values from outside. One that is bad is reported and skipped; the rest still load. */
export function readEntries(
  figure: Figure,
  before: Values,
  entries: Entries,
): { values: Values; problems: Problem[] } {
  const change: Values = {};
  const problems: Problem[] = [];
  for (const [name, value] of entries) {
    if (!Object.hasOwn(figure.parameters, name)) {
      problems.push({ name: quote(name), reason: 'this figure has no such setting' });
      continue;
    }
    try {
      change[name] = read(figure.parameters[name], write(value));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      problems.push({ name, reason: error.message });
    }
  }
  const values = changed(figure, before, change);
  const tooHigh = Object.keys(change).filter((name) => values[name] !== change[name]);
  for (const name of tooHigh) {
    problems.push({ name, reason: `${change[name]} is more than ${values[name]}, the most here` });
    delete change[name];
  }
  return { values: tooHigh.length ? changed(figure, before, change) : values, problems };
}

/** Spells out every value, so that a later change of a default cannot alter a link. */
export const toQuery = (values: Values, prefix = ''): URLSearchParams =>
  new URLSearchParams(Object.entries(values).map(([name, value]) => [prefix + name, write(value)]));
