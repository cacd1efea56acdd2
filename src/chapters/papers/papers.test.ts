import { range } from 'd3-array';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { OnPageContext } from '../../figures/core/on-page.ts';
import { essayOf, stateAt } from '../links.fixture.ts';
import { CHAPTERS, PAGES } from '../pages.ts';
import { hrefOf, partsOf } from './entry.ts';
import { GLOSSARY } from './glossary.ts';
import listing from './listing.computed.ts';
import { NOTES } from './notes.ts';
import { PAPERS } from './papers.ts';
import { matcherOf } from './search.ts';

const [B, G] = PAPERS;
const ESSAYS = ['possibility', 'updating', 'information', 'axioms', 'narrowing', 'filtering'];

const withId = ({ id, children }) => createElement('div', { id }, children);

/** A page as the build compiles it, with a bare box for each figure and note. */
async function render(chapter) {
  const { default: Essay } = await PAGES.find(({ path }) => path === `${chapter}/`).load();
  const components = {
    ...Object.fromEntries(['Figure', 'OnThePaper', 'Note', 'Term'].map((name) => [name, withId])),
    Maths: ({ stop }) => createElement('span', { 'data-stop': stop }),
  };
  return renderToStaticMarkup(
    createElement(
      OnPageContext.Provider,
      { value: { instanceOf: () => undefined } },
      createElement(Essay, { components }),
    ),
  );
}

const HTML = Object.fromEntries(
  await Promise.all([...ESSAYS, 'papers'].map(async (name) => [name, await render(name)])),
);
const hasAnchor = (chapter, id) => HTML[chapter].split(` id="${id}"`).length === 2;

function numbersByKind({ entries }) {
  const kinds = {};
  for (const { kind, number } of entries.map(({ label }) => partsOf(label)))
    kinds[kind] = `${kinds[kind] ?? ''} ${number}`.trim();
  return kinds;
}

describe('the index', () => {
  test('has every numbered item of Bayes Rules, in order', () => {
    expect(numbersByKind(B)).toEqual({
      section: '1 2 3 4 4.1 4.2 4.3 5 6',
      app: 'a b c d e',
      eq: '1 2 3 4 5 6 7',
      axiom: 'a1 a2.1 a2.2 a2.3 a2.4 a2.5',
      proposition: '1',
      theorem: '1',
      remark: '1 2',
      lemma: '1 2 3 4 5',
    });
  });

  test('has every numbered item of Geometry, in order', () => {
    expect(numbersByKind(G)).toEqual({
      section:
        '1 2 3 4 4.1 4.2 5 5.1 5.2 5.3 5.4 6 6.1 7 7.1 7.2 7.3 7.4 8 8.1 8.2 9 9.1 9.2 9.3 9.4 10 10.1 10.2 10.3 10.4 10.5 10.6 11 12',
      app: 'a b c d',
      eq: range(1, 39).join(' '),
      definition: '2.1 2.2 4.1 4.2 5.1 5.2 8.3 11.1',
      lemma: '4.3 8.1',
      proposition: '5.3 11.2',
      theorem: '4.5 9.1',
      corollary: '8.2',
      remark: '4.4 4.6 4.7 4.8 9.2 9.3 11.3 11.4',
      table: '1 2 3',
      algorithm: '1',
    });
  });

  test('every link reaches its anchor, and every figure accepts the state chosen for it', async () => {
    const entries = [...B.entries, ...G.entries];
    expect(entries.filter(({ ways }) => ways.length === 0)).toEqual([]);
    for (const way of [...entries.flatMap(({ ways }) => ways), ...NOTES.map(({ way }) => way)]) {
      const href = hrefOf(way);
      const { figures } = PAGES.find(({ path }) => path === `${way.chapter}/`);
      expect(hasAnchor(way.chapter, way.anchor), href).toBe(true);
      expect(Boolean(way.settings), href).toBe(figures.includes(way.anchor));
      if (way.settings) await stateAt(href);
    }
  });

  test.each(ESSAYS)('each figure in %s links back to entries that lead to it', (chapter) => {
    const rows = listing.papers.flatMap(({ entries }) => entries);
    for (const id of CHAPTERS.find(({ path }) => path === `${chapter}/`).figures) {
      const band = HTML[chapter].split(`<div id="${id}">`)[1].split('</div>')[0];
      const targets = [...band.matchAll(/href="\.\.\/papers\/#(.*?)"/g)].map(([, row]) => row);
      expect(targets.length, id).toBeGreaterThan(0);
      for (const target of targets) {
        expect(hasAnchor('papers', target), target).toBe(true);
        expect(rows.find((row) => row.id === target).links).toContainEqual(
          expect.objectContaining({ href: expect.stringMatching(`#${id}$`) }),
        );
      }
    }
  });

  test('items that count on from each other share one link back', () => {
    expect(HTML.narrowing).toContain('<a href="../papers/#g-eq-21">Eqs.\u00a021–24</a>');
    expect(HTML.axioms).toContain('<a href="../papers/#b-axiom-a2-1">Axioms A2.1–A2.5</a>');
  });
});

test('the list of notes is the chapters’ notes, and each is on items of the index', () => {
  const written = ESSAYS.flatMap((chapter) =>
    [...essayOf(chapter).matchAll(/<OnThePaper id="(.*?)"/g)].map(([, id]) => id),
  );
  const listed = NOTES.map(({ way }) => way.anchor).filter((id) => id.startsWith('note-'));
  expect(listed.toSorted()).toEqual(written.toSorted());
  for (const { paper, on } of NOTES) {
    const labels = PAPERS.find(({ id }) => id === paper).entries.map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(on));
  }
});

describe('the search', () => {
  const find = (query, rows = listing.papers.flatMap(({ entries }) => entries)) =>
    rows.filter(matcherOf(query)).map(({ id }) => id);

  test.each([
    [['eq 38', 'Eq. (38)', 'eq38', ' EQUATION 38 ', 'eq.\u00a038', '(38)'], ['g-eq-38']],
    [['theorem 4.5', 'thm 4.5', 'Thm. 4.5.', 'thm4.5'], ['g-theorem-4-5']],
    [['eq 3'], ['b-eq-3', 'g-eq-3']],
    [['geometry eq 5', 'G eq. 5', 'eq 5 of Geometry'], ['g-eq-5']],
    [['Bayes Rules eq 5'], ['b-eq-5']],
    [
      ['eqs 36-38', 'Eqs. 36–38', 'eqs. 36, 37 and 38'],
      ['g-eq-36', 'g-eq-37', 'g-eq-38'],
    ],
    [
      ['§7.1', 'section 7.1'],
      ['g-section-7-1', 'g-eq-25'],
    ],
    [
      ['App. B', 'appendix b'],
      ['b-app-b', 'g-app-b'],
    ],
    [['A2.3', 'assumption A2.3'], ['b-axiom-a2-3']],
    [['alg 1', 'algorithm'], expect.arrayContaining(['g-algorithm-1'])],
    [['Choquet', 'choq'], expect.arrayContaining(['g-definition-2-2', 'g-eq-4', 'g-theorem-4-5'])],
    [['holder', 'Hölder’s mean'], expect.arrayContaining(['g-eq-21'])],
    [['eq 39', 'zebra'], []],
  ])('%j', (queries, ids) => {
    for (const query of queries) expect(find(query), query).toEqual(ids);
  });

  test('finds the notes on an item, and a symbol by its letter or its name', () => {
    expect(find('eq 38', listing.notes)).toEqual(['on-note-g7']);
    expect(find('κ', listing.symbols)).toHaveLength(1);
    expect(find('kappa', listing.symbols)).toEqual(find('κ', listing.symbols));
  });
});

describe('the glossary', () => {
  test('every place that it names exists, and gives a symbol one sense', () => {
    for (const { spellings, senses } of GLOSSARY) {
      const places = senses.flatMap((sense) => sense.places);
      expect(new Set(places).size, spellings[0]).toBe(places.length);
      for (const [chapter, section] of places.map((place) => place.split('#'))) {
        expect(HTML[chapter]).toContain(section ? `<h2 id="${section}"` : '<h2');
      }
    }
  });

  test('a meaning can stand in an attribute as it is', () => {
    const meanings = GLOSSARY.flatMap(({ senses }) => senses.map(({ meaning }) => meaning));
    expect(meanings.join()).not.toMatch(/["<&]/);
  });

  test.each(ESSAYS)('%s has at most one tab stop a section', (chapter) => {
    const stops = HTML[chapter].split('<h2').map((part) => part.split('data-stop').length - 1);
    expect(Math.max(...stops)).toBe(1);
  });
});
