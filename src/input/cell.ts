// A table's cell, as spreadsheets and statistics programs write it.

export type Mark = '.' | ',';

export interface Numeral {
  value: number;
  /** The decimal mark that it proves its column to use. */
  proves?: Mark;
  /** Its only mark, where that could also group thousands. `value` takes it as decimal. */
  doubt?: Mark;
  /** A currency or per cent sign, which `value` leaves off. */
  unit?: string;
}

export type Cell = Numeral | 'missing' | 'text';

const MISSING = /^(|n\/?a|n\.a\.|nan|null|none|nil|missing|<na>|\\n|#[a-z/0]+[!?]?|[-–—.?]+)$/i;
const TRUTHS = new Map(Object.entries({ true: 1, yes: 1, false: 0, no: 0 }));
const PLAIN = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
// The groups of two are Indian lakhs and crores.
const GROUPED =
  /^([+-]?[1-9]\d{0,2}([.,\s'’])(?:(?:\d{3}\2)*|(?:\d\d,)+)\d{3})(?:(?!\2)([.,])(\d*))?$/;
const UNIT = /(?<=^[-+(]?)\s*([$€£¥₹])\s*|\s*([$€£¥₹%])(?=[-)]?$)/;
const DATE =
  /^\d{1,4}([-/.])\d\d?\1\d{1,4}\b|^\d\d?[-/. ]+[a-zä]{3}\b|^[a-zä]{3}[-/. ]+\d|^\d\d?:\d\d/i;
const NEAR_NUMBER = /^[<>~≈≤≥±+−-]?\s*(\d|∞|inf(inity)?$)|^\S*\s?\d+[.,]\d+$/i;
const LONGEST = 100;

const OTHER = { '.': ',', ',': '.' } as const;

const TENS = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/**
 * Nearly every cell is a few digits and at most one mark, and this reads those several times faster.
 * Up to 15 digits and their power of ten are exact doubles, so one division rounds as `Number` does.
 */
function short(text: string): Numeral | undefined {
  const start = text[0] === '-' ? 1 : 0;
  let [digits, markAt] = [0, -1];
  if (text.length === start || text.length - start > 15) return undefined;
  for (let i = start; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) digits = 10 * digits + digit;
    else if ((text[i] === '.' || text[i] === ',') && markAt < 0 && i > start) markAt = i;
    else return undefined;
  }
  const decimals = markAt < 0 ? 0 : text.length - markAt - 1;
  const value = (start ? 0 - digits : digits) / TENS[decimals];
  const mark = markAt < 0 ? undefined : (text[markAt] as Mark);
  const doubt = decimals === 3 && DOUBTFUL.test(text) ? mark : undefined;
  return { value, proves: doubt ? undefined : mark, doubt };
}

function bare(text: string): Numeral | undefined {
  if (PLAIN.test(text)) {
    const mark = text.includes('.') ? '.' : text.includes(',') ? ',' : undefined;
    const value = Number(mark === ',' ? text.replace(',', '.') : text) + 0;
    if (!Number.isFinite(value)) return undefined;
    const doubt = mark && DOUBTFUL.test(text) ? mark : undefined;
    return { value, proves: doubt ? undefined : mark, doubt };
  }
  const [, whole, group, mark, fraction = ''] = GROUPED.exec(text) ?? [];
  if (!whole) return undefined;
  const value = Number(`${whole.replaceAll(group, '')}.${fraction}`);
  return Number.isNaN(value)
    ? undefined
    : { value, proves: (mark as Mark) ?? OTHER[group as Mark] };
}

/** Without stray quotes, invisible marks, or the apostrophe by which a spreadsheet forces text. */
export const unwrapped = (cell: string): string =>
  cell
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^=?"(.*)"$|^'(.*)'$|^'/, '$1$2');

export function readCell(cell: string): Cell {
  const trimmed = cell.trim();
  if (trimmed === '') return 'missing';
  if (trimmed.length > LONGEST) return 'text';
  const plain = short(trimmed) ?? bare(trimmed);
  if (plain) return plain;

  const text = unwrapped(trimmed);
  if (MISSING.test(text)) return 'missing';
  const truth = TRUTHS.get(text.toLowerCase());
  if (truth !== undefined) return { value: truth };
  // Only full-width forms are folded: folding all would turn 10² into 102.
  const folded = text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).replace(/[−–]/g, '-');
  const [, before, after] = UNIT.exec(folded) ?? [];
  // Accounts write a negative amount in brackets, or with the sign last.
  const numeral = bare(folded.replace(UNIT, '').replace(/^\((.*)\)$|^(.*\d)-$/, '-$1$2'));
  return numeral ? { ...numeral, unit: before ?? after } : 'text';
}

export const isFilled = (cell = ''): boolean => cell.trim() !== '';
export const isNumeral = (cell = ''): boolean => typeof readCell(cell) === 'object';
export const isText = (cell = ''): boolean => readCell(cell) === 'text';
export const isDate = (cell: string): boolean => DATE.test(cell.trim());

/** A number, or a try at one such as “<5” or “1.5 kg”, and so no title or footnote. */
export const isNumberLike = (cell = ''): boolean =>
  cell.length <= LONGEST && (NEAR_NUMBER.test(cell.trim()) || (/\d/.test(cell) && isNumeral(cell)));
