// A deck as it is stored: in a file, in a link and in the browser. docs/teaching.md shows one.
import * as v from 'valibot';
import { Unreadable } from '../input/numbers.ts';

const FORMAT = 'maxitive-deck';
const VERSION = 1;

export const LIMITS = { slides: 200, title: 200, text: 5000, minutes: 600, bytes: 2_000_000 };

const text = (most: number) =>
  v.pipe(v.string('is not text'), v.maxLength(most, `is over ${most} characters`));

const object = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, ({ expected }) =>
    expected === 'never' ? 'is no part of a deck' : 'is missing or of the wrong kind',
  );

const name = v.pipe(v.string('is not text'), v.regex(/^[a-z\d-]{1,40}$/, 'is not a name'));

/** A figure's values as a link writes them. They are not checked here, so that none is ever lost. */
const State = v.record(name, v.string('is not text'), 'is not a set of values');

const MINUTES = `is not a number from 0 to ${LIMITS.minutes}`;

const Slide = object({
  figure: name,
  title: text(LIMITS.title),
  question: text(LIMITS.text),
  answer: text(LIMITS.text),
  notes: text(LIMITS.text),
  minutes: v.pipe(v.number(MINUTES), v.minValue(0, MINUTES), v.maxValue(LIMITS.minutes, MINUTES)),
  values: State,
  /** Where the figure moves when the answer is revealed. */
  revealed: v.optional(State),
});

const Deck = object({
  title: text(LIMITS.title),
  slides: v.pipe(
    v.array(v.unknown(), 'is not a list'),
    v.maxLength(LIMITS.slides, `has more than ${LIMITS.slides}, the most that a deck holds`),
    v.array(Slide),
  ),
});

const Envelope = v.looseObject({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

export type State = v.InferOutput<typeof State>;
export type Slide = v.InferOutput<typeof Slide>;
export type Deck = v.InferOutput<typeof Deck>;

export function checkSize(bytes: number): void {
  if (bytes > LIMITS.bytes)
    throw new Unreadable(`it is over ${LIMITS.bytes / 1e6} MB, the most that a deck holds`);
}

function checked(content: unknown): Deck {
  const { success, output, issues } = v.safeParse(Deck, content, { abortEarly: true });
  if (success) return output;
  const [top, index, ...inner] = (issues[0].path ?? []).map(({ key }) => String(key).slice(0, 40));
  const slide = `slide ${Number(index) + 1}`;
  const part = inner.length ? `“${inner.join('.')}” of ${slide}` : index ? slide : `“${top}”`;
  throw new Unreadable(`${part} ${issues[0].message}`);
}

/** Throws `Unreadable`, with the reason in words. */
export function readDeck(json: string): Deck {
  checkSize(json.length);
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), json);
  if (!parsed.success) throw new Unreadable('it is cut short, or is not a deck');
  if (!v.is(Envelope, parsed.output)) throw new Unreadable('it is not a Maxitive deck');
  const { format: _, version, ...content } = parsed.output;
  if (version > VERSION)
    throw new Unreadable(`it is in version ${version} of the format, and needs a newer Maxitive`);
  return checked(content);
}

/** Refuses a deck that could not be read back. */
export function writeDeck(deck: Deck): string {
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...checked(deck) }, null, 2);
  checkSize(new Blob([json]).size);
  return json;
}

export async function readDeckFile(file: Blob): Promise<Deck> {
  checkSize(file.size);
  return readDeck(await file.text());
}

export const minutesOf = (slides: Pick<Slide, 'minutes'>[]): number =>
  slides.reduce((total, { minutes }) => total + minutes, 0);
