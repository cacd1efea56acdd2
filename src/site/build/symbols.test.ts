import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { typeset } from '../../chapters/typeset.ts';
import { typesetWithMeanings } from './symbols.ts';

const meaningsIn = (tex, chapter, section) =>
  [...typesetWithMeanings(tex, true, { chapter, section }).matchAll(/data-meaning="(.*?)"/g)].map(
    ([, meaning]) => meaning,
  );

test.each([
  ['w', 'updating', '', ['strength']],
  ['w(A)', 'narrowing', 'ignorance-left', ['width of an event', 'An event']],
  ['w', 'filtering', 'one-step-of-the-espf', ['noise']],
  ['\\alpha', 'narrowing', 'layers', ['level']],
  ['\\alpha', 'narrowing', 'means', ['exponent']],
  ['\\alpha', 'narrowing', 'exercises', []],
  ['\\beta', 'updating', 'exercises', ['strength']],
  ['\\beta', 'updating', 'a-line-that-is-known-to-be-wrong', ['slope']],
  ['\\pi^+ \\bar\\pi \\pi_k', 'narrowing', '', ['Credibility', 'benchmark', 'A possibility']],
  ['\\pi(\\theta \\mid y) \\pi', 'updating', '', ['posterior', 'prior']],
  ['e^w', 'updating', '', ['strength']],
  ['\\text{not } \\widetilde{P} \\mathbb{R} \\\\[0.3em] \\min', 'narrowing', 'layers', []],
  ['d\\mu \\, dt \\le d', 'narrowing', 'ignorance-left', ['measure', 'distance']],
])('%s in %s %s means %j', (tex, chapter, section, words) => {
  expect(meaningsIn(tex, chapter, section)).toEqual(words.map((w) => expect.stringContaining(w)));
});

test('marking changes no character or measurement of any formula', () => {
  // What KaTeX draws, and the lengths that it sets, in order.
  const drawn = (html) =>
    html
      .split('class="katex-html"')[1]
      .match(/(?<=>)[^<]+|(margin-right|top):[-\d.]+em/g)
      .join('');
  for (const chapter of [
    'possibility',
    'updating',
    'information',
    'axioms',
    'narrowing',
    'filtering',
  ]) {
    const essay = readFileSync(`src/chapters/${chapter}/essay.mdx`, 'utf8');
    for (const [, display, tex] of essay.matchAll(/\$(\$?)([^$]+)\$\1/g)) {
      expect(drawn(typesetWithMeanings(tex, !!display, { chapter })), tex).toBe(
        drawn(typeset(tex, !!display)),
      );
    }
  }
});
