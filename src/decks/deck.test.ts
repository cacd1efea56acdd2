import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Unreadable } from '../input/numbers.ts';
import { LIMITS, readDeck, readDeckFile, writeDeck } from './deck.ts';
import { LONGEST_LINK, pack, unpack } from './link.ts';
import FILE from './version-1.json';

// Lecturers hold files and links like these. Neither this nor version-1.json may be edited.
const LINK =
  'H4sIAAAAAAAAA6WQsU7DQBBEf2U19WESozSnEGoahAQSBVBs4rVz8vnO3J3tSJG_C2o-gG9CdoMLJArKlWZn3swZpQ8NJ2g0fDLJ9HJRyKGGQi8hGu-g1wrJJCvQuA_Gh6hou98NIjVdbS_3O_p8p68PKERrConQz2eUpurC9NH6mGT6wo_LQwreVRKo4MRQeOskpjkKT0dOdOS2FRcpeTqQKWkgE6nw3d5KcQMFdnGQAI3bRCVbGzMoOJ-mbDxyLcTU-yTZi9uapqIYDtenHRQa47pZlWcbhZ5tNx1ntDOgRsVdjIbdJBWeeFZQmCk1VtmG1llOeZZDYYDGGqNCkF7YSvEPnxzjqP7Y7M7_stZyi8UEy6arZc9hJhnH1_EbVyGSD_gBAAA';

const DECK = { title: FILE.title, slides: FILE.slides };
const [SLIDE] = FILE.slides;
const withSlide = (change) => JSON.stringify({ ...FILE, slides: [SLIDE, { ...SLIDE, ...change }] });

test('a version-1 file and link open, and the file is written back as it was', async () => {
  expect(readDeck(JSON.stringify(FILE))).toEqual(DECK);
  expect(await unpack(LINK)).toEqual(DECK);
  expect(JSON.parse(writeDeck(DECK))).toEqual(FILE);
});

test('a file that an editor gave a byte-order mark opens', async () => {
  expect(await readDeckFile(new Blob(['\ufeff', JSON.stringify(FILE)]))).toEqual(DECK);
});

test('any words survive a link, which holds nothing that needs escaping', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), async (words) => {
      const deck = { title: words, slides: [{ ...SLIDE, notes: words }] };
      const link = await pack(deck);
      expect(link).toMatch(/^[\w-]+$/);
      expect(await unpack(link)).toEqual(deck);
    }),
    { seed: 7, numRuns: 20 },
  ));

test.each([
  ['', 'it is cut short, or is not a deck'],
  [JSON.stringify(FILE).slice(0, -9), 'it is cut short, or is not a deck'],
  ['null', 'it is not a Maxitive deck'],
  ['{"name":"a package","version":1}', 'it is not a Maxitive deck'],
  ['{"format":"maxitive-deck","version":2}', 'version 2 of the format, and needs a newer'],
  [JSON.stringify({ ...FILE, slides: undefined }), '“slides” is missing'],
  [JSON.stringify({ ...FILE, slides: [SLIDE, 3] }), 'slide 2 is missing or of the wrong kind'],
  [JSON.stringify({ ...FILE, slides: Array(201).fill(SLIDE) }), '“slides” has more than 200'],
  [withSlide({ title: 3 }), '“title” of slide 2 is not text'],
  [withSlide({ notes: 'x'.repeat(5001) }), '“notes” of slide 2 is over 5000 characters'],
  [withSlide({ minutes: -1 }), '“minutes” of slide 2 is not a number from 0 to 600'],
  [withSlide({ values: { w: 2 } }), '“values.w” of slide 2 is not text'],
  [withSlide({ anwser: 'a typo' }), '“anwser” of slide 2 is no part of a deck'],
])('damaged file %# is refused with its reason', (json, reason) => {
  expect(() => readDeck(json)).toThrow(Unreadable);
  expect(() => readDeck(json)).toThrow(reason);
});

test('a link that is cut short or altered is refused', async () => {
  for (const link of ['', '%%%', LINK.slice(0, -6), `${LINK.slice(0, 60)}AA${LINK.slice(62)}`])
    await expect(unpack(link)).rejects.toThrow(/cut short/);
});

test('what is past a limit is refused, both ways', async () => {
  const huge = ' '.repeat(LIMITS.bytes + 1);
  await expect(readDeckFile(new Blob([huge]))).rejects.toThrow('over 2 MB');
  await expect(unpack(gzipSync(huge).toString('base64url'))).rejects.toThrow('over 2 MB');
  await expect(unpack('A'.repeat(LONGEST_LINK + 1))).rejects.toThrow('must travel as a file');
  const holding = (data) => ({ title: '', slides: [{ ...SLIDE, values: { data } }] });
  expect(() => writeDeck(holding(huge))).toThrow('over 2 MB');
  const sines = Array.from({ length: 8000 }, (_, i) => Math.sin(i)).join(' ');
  await expect(pack(holding(sines))).rejects.toThrow('must travel as a file');
});
