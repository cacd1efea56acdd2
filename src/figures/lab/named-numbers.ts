// Numbers for the names in a formula, as one parameter: "σ=2; m_a=0", or "a=-5 5" for a range.
import { canonical } from '../../input/formula/names.ts';
import { quote, readNumbers, Unreadable } from '../../input/numbers.ts';

export type NamedNumbers = Map<string, readonly number[]>;

const LARGEST = 1e29;

export function readNamed(text: string, count: 1 | 2): NamedNumbers {
  const entries = text.split(';').filter((entry) => entry.trim());
  return new Map(
    entries.map((entry) => {
      const [name, typed, ...rest] = entry.split('=');
      if (typed === undefined || rest.length > 0)
        throw new Unreadable(`${quote(entry)} needs a name, one = and numbers`);
      const numbers = readNumbers(typed.replace(' to ', ' '), count);
      if (numbers.length !== count)
        throw new Unreadable(count === 1 ? 'it takes one number' : 'it takes two numbers');
      if (numbers[0] >= numbers[1]) throw new Unreadable('the lower end comes first');
      if (numbers.some((x) => Math.abs(x) > LARGEST))
        throw new Unreadable(`its size is over ${LARGEST}`);
      return [canonical(name.trim()), numbers];
    }),
  );
}

/** The text with one name's numbers replaced by what was typed, or removed if that is blank. */
export function withEntry(text: string, count: 1 | 2, name: string, typed: string): string {
  const others = [...readNamed(text, count)].filter(([other]) => other !== name);
  const entries = others.map(([other, numbers]) => `${other}=${numbers.join(' ')}`);
  if (typed.trim()) entries.push(`${name}=${typed.replaceAll(';', ' ').trim()}`);
  return entries.sort().join(';');
}

export const objectionTo =
  (count: 1 | 2) =>
  (text: string): string | false => {
    try {
      readNamed(text, count);
      return false;
    } catch (error) {
      return (error as Error).message;
    }
  };
