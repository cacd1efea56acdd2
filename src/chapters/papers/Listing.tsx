import { type ReactNode, useLayoutEffect, useState } from 'react';
import { useHydrated } from '../../ui/useHydrated.ts';
import { Correspondence } from './Correspondence.tsx';
import listing, { type Row } from './listing.computed.ts';
import { Rows } from './Rows.tsx';
import { matcherOf } from './search.ts';

interface Part {
  id: string;
  name: string;
  heading: string;
  look: string;
  rows: Row[];
  before: ReactNode;
  after?: ReactNode;
}

const PARTS: Part[] = [
  ...listing.papers.map(({ id, name, title, entries }) => ({
    id: `paper-${id}`,
    name,
    heading: title.split(': ')[0],
    look: 'entries',
    rows: entries,
    before: <p className="subtitle">{title.split(': ')[1]}</p>,
  })),
  {
    id: 'notes',
    name: 'Notes',
    heading: 'Notes on the papers',
    look: 'notes',
    rows: listing.notes,
    before: (
      <p>
        These are our readings, and no author of either paper has confirmed them. Each leads to its
        place in a chapter, where you can try the counterexample. For each paper, the weightiest
        come first.
      </p>
    ),
    after: (
      <p>
        Much else we checked and found right as printed. In <em>Bayes Rules</em>: the update rule
        itself, Proposition 1, eq. 6 and the directions of loss and creation, the identities of
        §4.3, that the consistency never rises with a strength, Appendices A and C, and the closed
        forms of Appendix B. In <em>Geometry</em>: eqs. 5, 11, 19 and 34, Lemma 4.3 with its
        constant, the limits and order of the Hölder means, Theorem 9.1 (i) for a bell of height 1,
        and the last three columns of Table 1.
      </p>
    ),
  },
  {
    id: 'glossary',
    name: 'Symbols',
    heading: 'Symbols',
    look: 'symbols',
    rows: listing.symbols,
    before: (
      <p>
        We keep each paper’s letters, so some do two jobs: <i>w</i> is a strength in one paper and a
        width in the other. In a chapter, point at a symbol or tap its formula to see what it means
        there. By keyboard, Tab stops at one formula in each section, and the left and right arrows
        reach the rest.
      </p>
    ),
    after: <Correspondence />,
  },
];

function verdict(count: number): string {
  if (count === 0) return 'Nothing matches. Try a number, such as “lemma 4”, or a single word.';
  return count === 1 ? '1 match' : `${count} matches`;
}

export function Listing(): ReactNode {
  const hydrated = useHydrated();
  const [query, setQuery] = useState('');
  // The search is kept with this step of the history, so that going back finds the same list.
  useLayoutEffect(() => setQuery(history.state?.query ?? ''), []);
  const keepQuery = (): void => history.replaceState({ query }, '');

  const searching = query.trim() !== '';
  const matches = matcherOf(query);
  const parts = PARTS.map((part) => ({ ...part, rows: part.rows.filter(matches) })).filter(
    ({ rows }) => rows.length > 0,
  );
  return (
    <div className="listing" onClickCapture={keepQuery}>
      <search>
        <input
          type="search"
          aria-label="Search the papers"
          placeholder="eq 38, theorem 4.5, Choquet…"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          maxLength={100}
          disabled={!hydrated}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </search>
      <div className="contents">
        <nav aria-label="On this page">
          {parts.map(({ id, name }) => (
            <a key={id} href={`#${id}`}>
              {name}
            </a>
          ))}
        </nav>
        <p role="status">{searching && verdict(parts.flatMap(({ rows }) => rows).length)}</p>
      </div>
      {parts.map(({ id, heading, look, rows, before, after }) => (
        <div key={id} className="part">
          <h2 id={id} tabIndex={-1}>
            {heading}
          </h2>
          {!searching && before}
          <Rows rows={rows} className={look} />
          {!searching && after}
        </div>
      ))}
    </div>
  );
}
