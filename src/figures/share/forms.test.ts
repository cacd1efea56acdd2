import { expect, test } from 'vitest';
import { revealed } from '../core/discreet.ts';
import { addressOf, FORMS } from './forms.ts';

const TEXT = 'a < b & "c" \\ `d`\n{{< e >}} &amp; θ';

const embeddingOf = (model) => ({
  site: 'https://example.org/maxitive/',
  id: 'lab',
  title: 'The lab',
  sentence: `The model is ${model}.`,
  values: {
    model,
    w: 0,
    log: false,
    rows: [
      [1, -2],
      [3, 4],
    ],
  },
  options: { controls: 'w presets', theme: 'dark' },
  height: 500,
});

test('an address spells out every value and option', () => {
  expect(Object.fromEntries(revealed(new URL(addressOf(embeddingOf(TEXT)))).searchParams)).toEqual({
    model: TEXT,
    w: '0',
    log: 'false',
    rows: '1 -2;3 4',
    controls: 'w presets',
    theme: 'dark',
  });
});

test.each(FORMS)('a reader’s text adds no markup to the $name snippet', ({ snippets }) => {
  const markupOf = (model) =>
    snippets(embeddingOf(model)).map(({ text }) => text.replace(/[^<>"\\{}`\n]/g, ''));
  expect(markupOf(TEXT)).toEqual(markupOf('x'));
});
