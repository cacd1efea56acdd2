export type Mark = '.' | ',';

export interface Numeral {
  value: number;
  /** The decimal mark that it proves its file to use. */
  proves?: Mark;
  /** Its only mark, where that could also group thousands. `value` takes it as decimal. */
  doubt?: Mark;
}

const MISSING = /^(|n\/?a|n\.a\.|nan|null|none|nil|missing|<na>|\\n|#[a-z/0]+[!?]?|[-–—.?]+)$/i;
const TRUTHS = new Map(Object.entries({ true: 1, yes: 1, false: 0, no: 0 }));
const PLAIN = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
// The groups of two are Indian lakhs and crores.
const GROUPED = /^([+-]?[1-9]\d{0,2}([.,\s'’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)([.,])(\d*))?$/;
const LONGEST = 100;

const OTHER = { '.': ',', ',': '.' } as const;

function bare(text: string): Numeral | undefined {
  if (PLAIN.test(text)) {
    const mark = text.includes('.') ? '.' : text.includes(',') ? ',' : undefined;
    const value = Number(mark === ',' ? text.replace(',', '.') : text) + 0;
    if (!Number.isFinite(value)) return undefined;
    return mark && DOUBTFUL.test(text) ? { value, doubt: mark } : { value, proves: mark };
  }
  const [, whole, group, mark, fraction = ''] = GROUPED.exec(text) ?? [];
  if (!whole) return undefined;
  const value = Number(`${whole.replaceAll(group, '')}.${fraction}`);
  return { value, proves: (mark as Mark) ?? OTHER[group as Mark] };
}

/** A table's cell, as spreadsheets and statistics programs write it. */
export function readCell(cell: string): Numeral | 'missing' | 'text' {
  const text = cell.trim();
  if (text.length > LONGEST) return 'text';
  const plain = bare(text);
  if (plain) return plain;
  if (MISSING.test(text)) return 'missing';
  const truth = TRUTHS.get(text.toLowerCase());
  if (truth !== undefined) return { value: truth };
  const undressed = text
    .replace(/^="(.*)"$|^'/, '$1')
    .replace(/[−–]/g, '-')
    .replace(/\s*[$€£¥%]\s*/, '')
    // Accounts write a negative amount in brackets, or with the sign last.
    .replace(/^\((.*)\)$|^(.*\d)-$/, '-$1$2');
  return bare(undressed) ?? 'text';
}

export const isNumeral = (cell: string): boolean => typeof readCell(cell) === 'object';
