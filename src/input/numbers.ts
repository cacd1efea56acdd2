/** Text that cannot be read. Its message says why, in words for the person who typed it. */
export class Unreadable extends Error {
  override name = 'Unreadable';
}

const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const MILLIONS = /^[+-]?[1-9]\d{0,2}(,\d{3}){2,}$/;
const LONGEST_QUOTE = 40;

export const quote = (text: string): string =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

/** A number as people type it: with a decimal point or comma, and any kind of minus. */
export function readNumber(typed: string): number {
  const text = typed.trim().replace(/[−–]/g, '-');
  if (text === '') throw new Unreadable('it needs a number');
  if (MILLIONS.test(text)) return Number(text.replaceAll(',', ''));
  if (!DECIMAL.test(text)) throw new Unreadable(`${quote(typed)} is not a number`);
  if (THOUSANDS.test(text)) {
    const [whole, decimal] = [text.replace(',', ''), text.replace(',', '.')];
    throw new Unreadable(`${quote(typed)} could mean ${whole} or ${decimal}; type one of those`);
  }
  // Adding 0 turns −0 into 0.
  const value = Number(text.replace(',', '.')) + 0;
  if (!Number.isFinite(value)) throw new Unreadable(`${quote(typed)} is too large`);
  return value;
}

/**
 * Numbers apart by spaces, semicolons or commas. A comma is a decimal one only where something
 * else separates the numbers. `fewest` settles a lone "1,5", which is otherwise ambiguous.
 */
export function readNumbers(typed: string, fewest = 0): number[] {
  const words = typed
    .replace(/^\s*\[|\]\s*$/g, '')
    .split(/,?[\s;]+|,$/)
    .filter(Boolean);
  if (words.length === 1 && words[0].includes(',') && !typed.includes(';')) {
    const [word] = words;
    if (fewest < 2 && (DECIMAL.test(word) || MILLIONS.test(word))) {
      const [one, two] = [
        word.replaceAll(',', MILLIONS.test(word) ? '' : '.'),
        word.replaceAll(',', ' '),
      ];
      throw new Unreadable(`${quote(word)} could mean ${one} or ${two}; type one of those`);
    }
    return word.split(',').map(readNumber);
  }
  return words.map(readNumber);
}
