// The page's rows, typeset during the build so that the browser needs no KaTeX.
import { typeset } from '../typeset.ts';
import { CORRESPONDENCE } from './correspondence.ts';
import { hrefOf, idOf, type Paper, partsOf, type Way } from './entry.ts';
import { GLOSSARY, type GlossaryEntry } from './glossary.ts';
import { NOTES, type PaperNote } from './notes.ts';
import { PAPERS } from './papers.ts';
import { type Findable, wordsOf } from './search.ts';

export interface RowLink {
  words: string;
  href: string;
  kind: 'figure' | 'passage' | 'note';
}

export interface Row extends Findable {
  id: string;
  /** HTML, as is `says`. */
  label: string;
  title?: string;
  says: string;
  links: RowLink[];
}

const html = (text: string): string =>
  text.replace(
    /\$(.+?)\$([.,:]?)/g,
    (_, tex, mark) => `<span class="inline-formula">${typeset(tex)}${mark}</span>`,
  );

/** A symbol is found by its letter and by its name in TeX, and the typeset HTML holds both. */
const wordsIn = (...parts: string[]): string[] => [
  ...new Set(wordsOf(parts.join(' ').replace(/<.*?>/gs, ' '))),
];

const itemOf = (label: string): string => Object.values(partsOf(label)).join(' ');
const nameOf = (id: Paper['id']): string => PAPERS.find((paper) => paper.id === id)?.name ?? '';
const wordsOfPaper = (id: Paper['id']): string[] => [id, ...wordsOf(nameOf(id))];

const linkOf = (way: Way, kind: RowLink['kind']): RowLink => ({
  words: way.words,
  href: hrefOf(way),
  kind,
});

function rowsOf({ id, entries }: Paper): Row[] {
  let within: string | undefined;
  return entries.map(({ label, title, says, ways }) => {
    if (title) within = partsOf(label).number;
    const notes = NOTES.filter(({ paper, on }) => paper === id && on.includes(label));
    return {
      id: idOf(id, label),
      label,
      title,
      says: html(says),
      links: [
        ...ways.map((way) => linkOf(way, way.settings ? 'figure' : 'passage')),
        ...notes.map(({ way }) => linkOf(way, 'note')),
      ],
      items: [itemOf(label)],
      within,
      paper: wordsOfPaper(id),
      words: wordsIn(title ?? '', html(says), ...ways.map(({ words }) => words)),
    };
  });
}

const rowOfNote = ({ paper, on, says, way }: PaperNote): Row => ({
  id: `on-${way.anchor}`,
  label: `<small>${nameOf(paper)}</small> ${on.map((label) => label.replace(' ', '&nbsp;')).join(', ')}`,
  says: html(says),
  links: [linkOf(way, 'note')],
  items: on.map(itemOf),
  paper: wordsOfPaper(paper),
  words: wordsIn('note errata erratum', way.words, html(says)),
});

const WHOSE = { b: nameOf('b'), g: nameOf('g'), both: 'Both', ours: 'Ours' };

function rowOfSymbol({ spellings, senses }: GlossaryEntry, index: number): Row {
  const label = typeset(spellings[0]);
  const says = senses
    .map(
      ({ from, meaning }) => `<span class="sense"><small>${WHOSE[from]}</small> ${meaning}</span>`,
    )
    .join('');
  const words = wordsIn('symbol glossary', label, ...senses.map(({ meaning }) => meaning));
  return { id: `symbol-${index}`, label, says, links: [], items: [], words };
}

export default {
  papers: PAPERS.map((paper) => ({ ...paper, entries: rowsOf(paper) })),
  notes: NOTES.map(rowOfNote),
  symbols: GLOSSARY.map(rowOfSymbol),
  correspondence: CORRESPONDENCE.map((row) => row.map(html)),
};
