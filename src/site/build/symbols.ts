import { GLOSSARY } from '../../chapters/papers/glossary.ts';
import { typeset } from '../../chapters/typeset.ts';

const COMMAND = String.raw`\\(?:[a-zA-Z]+|.)`;
/** Braces, nested three deep at most. */
const GROUP = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;
const ARGUMENT = String.raw`\s*(?:${GROUP}|${COMMAND}|.)`;
const SCRIPTS = `(?:'|[_^]${ARGUMENT})*`;
const DIFFERENTIAL = String.raw`d(?=[a-z(]|\\[a-zA-Z])`;
/** A letter inside one of these is a word, or another symbol than the bare letter. */
const DRESSED = String.raw`\\(?:text|math[a-z]+|operatorname|begin|end|(?:wide)?(?:hat|tilde)|bar|(?:over|under)line)\b${ARGUMENT}`;
const LINE_GAP = String.raw`\\\\\[.*?\]`;

const literal = (tex: string): string =>
  tex.replace(/[\\^*+(){}]/g, '\\$&') + (/\\[a-zA-Z]+$/.test(tex) ? '(?![a-zA-Z])' : '');

// The longest wins, so that π⁺ is not taken for π.
const SPELLINGS = GLOSSARY.flatMap(({ spellings }) => spellings).sort(
  (a, b) => b.length - a.length,
);
const TOKEN = new RegExp(
  `${DIFFERENTIAL}|(${SPELLINGS.map(literal).join('|')})(${SCRIPTS})|${DRESSED}|${LINE_GAP}|${COMMAND}`,
  'g',
);

export interface Place {
  chapter: string;
  /** The id of the heading above. */
  section?: string;
}

function meaningAt({ chapter, section }: Place, spelling: string): string | undefined {
  const senses = GLOSSARY.find(({ spellings }) => spellings.includes(spelling))?.senses ?? [];
  const usedIn = (place: string) => senses.find(({ places }) => places.includes(place));
  return (usedIn(`${chapter}#${section}`) ?? usedIn(chapter))?.meaning;
}

/** A formula's HTML, with `data-meaning` on each symbol that the glossary explains at this place. */
export function typesetWithMeanings(tex: string, display: boolean, place: Place): string {
  const meanings: string[] = [];
  const mark = (part: string): string =>
    part.replace(TOKEN, (token, spelling, scripts, offset) => {
      if (!spelling) return token;
      const meaning = meaningAt(place, spelling);
      if (!meaning) return spelling + mark(scripts);
      // The scripts go inside the mark, since KaTeX sets them differently on a group.
      const marked = `\\htmlData{meaning=${meanings.push(meaning) - 1}}{${token}}`;
      return /[_^]/.test(part.charAt(offset - 1)) ? `{${marked}}` : marked;
    });
  // \htmlData would split a sentence at its commas, so the words go in afterwards.
  return typeset(mark(tex), display).replace(
    /(?<=data-meaning=")\d+/g,
    (index) => meanings[+index],
  );
}
