/** What a row of the page can be found by. */
export interface Findable {
  /** The items that it is or concerns, as "eq 38" or "section 4.1". */
  items: string[];
  /** The number of the section that it stands in. */
  within?: string;
  /** The words of its paper's name. */
  paper?: string[];
  words: string[];
}

/** The first of each is the kind, as `partsOf` gives it. */
const KINDS = [
  'eq eqs eqn eqns equation equations formula',
  'section sections sec sect',
  'app appendix appendices',
  'definition definitions def defs defn',
  'lemma lemmas lem',
  'proposition propositions prop',
  'theorem theorems thm',
  'corollary cor',
  'remark remarks rem rmk',
  'table tables tab',
  'algorithm alg algo',
  'axiom axioms assumption assumptions',
].map((names) => names.split(' '));

const kindOf = (word?: string): string | undefined =>
  KINDS.find((names) => names.includes(word ?? ''))?.[0];

/** Lower-case words and numbers. "Hölder" gives "holder", "Eq.(38)" two, and "A2.3" one. */
export const wordsOf = (text: string): string[] =>
  text
    .replaceAll('§', ' section ')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]s\b/gu, '')
    .match(/\b[a-z]\d+(\.\d+)?|\d+(\.\d+)?|\p{L}+/gu) ?? [];

/** Past the last number in either paper. */
const MOST = 99;

/** "35–38" stands for each number between. */
const spellRanges = (query: string): string =>
  query.replace(/(?<![\d.])(\d+) ?[-–] ?(\d+)(?![\d.])/g, (range, from, to) =>
    +to > MOST
      ? range
      : Array.from({ length: to - from + 1 }, (_, i) => +from + i).join(' ') || range,
  );

/** Takes references such as "eqs. 37 and 38" out of a query, and leaves its other words. */
function parse(query: string): { items: string[]; words: string[] } {
  const items: string[] = [];
  let words: string[] = [];
  let kind: string | undefined;
  for (const word of wordsOf(spellRanges(query))) {
    const isNumber = kind === 'app' ? /^[a-e]$/.test(word) : /\d/.test(word);
    if (kind && isNumber) {
      items.push(`${kind} ${word}`);
      words = words.filter((other) => kindOf(other) !== kind);
    } else if (!['and', 'of', 'in', 'the'].includes(word)) {
      kind = kindOf(word);
      words.push(word);
    }
  }
  return { items, words };
}

/** A word may be unfinished. A number or a lone letter must match whole. */
const fits = (typed: string, word: string): boolean =>
  typed.length < 2 || /\d/.test(typed) ? word === typed : word.startsWith(typed);

/** Whether a row is one of the items named, if any are, and has every other word. */
export function matcherOf(query: string): (row: Findable) => boolean {
  const { items, words } = parse(query);
  const isNamed = (row: Findable): boolean =>
    items.some(
      (item) => row.items.includes(item) || `section ${row.within}.`.startsWith(`${item}.`),
    );
  return (row) => {
    // Both papers have an eq. 5, so a reference may name its paper.
    const own = [
      ...row.words,
      ...row.items.flatMap(wordsOf),
      ...((items.length && row.paper) || []),
    ];
    const has = (typed: string): boolean =>
      own.some((word) => fits(typed, word) || word === kindOf(typed));
    return (items.length === 0 || isNamed(row)) && words.every(has);
  };
}
