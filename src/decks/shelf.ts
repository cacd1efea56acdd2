// The lecturer's own decks, one key of localStorage each. Every change starts from what is stored
// at that moment, so two tabs do not undo each other's work.
import { createStore } from 'zustand/vanilla';
import { Unreadable } from '../input/numbers.ts';
import { type Deck, readDeck, type Slide, writeDeck } from './deck.ts';

const PREFIX = 'maxitive-deck:';
const CURRENT = 'maxitive-current-deck';

export const EMPTY: Deck = { title: 'My deck', slides: [] };

/** A deck that cannot be read keeps its text, and is never written over. */
export type Shelved = { id: string; json: string } & (
  | { deck: Deck; problem?: undefined }
  | { deck?: undefined; problem: string }
);

export interface Shelf {
  decks: Shelved[];
  /** The one in the editor, which “Add to deck” adds to. */
  current?: Shelved;
  /** Whether the browser refused a change, which then lasts only until the page is closed. */
  unsaved: boolean;
}

const refused = new Map<string, string | null>();

function stored(): Record<string, string | null> {
  try {
    return { ...localStorage, ...Object.fromEntries(refused) };
  } catch {
    return Object.fromEntries(refused);
  }
}

function shelved(id: string, json: string): Shelved {
  try {
    return { id, json, deck: readDeck(json) };
  } catch (error) {
    if (error instanceof Unreadable) return { id, json, problem: error.message };
    throw error;
  }
}

function look(): Shelf {
  const all = stored();
  const decks = Object.keys(all)
    .toSorted()
    .flatMap((key) => (key.startsWith(PREFIX) && all[key] ? [shelved(key, all[key])] : []));
  const current = decks.find(({ id }) => id === all[CURRENT]) ?? decks.at(-1);
  return { decks, current, unsaved: refused.size > 0 };
}

export const shelf = createStore<Shelf>(() => ({ decks: [], unsaved: false }));
const refresh = (): void => shelf.setState(look());
// Node prerenders the editor's page, and warns if its own localStorage is read.
if (!import.meta.env.SSR) {
  refresh();
  addEventListener('storage', refresh);
}

function put(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
  refresh();
}

export const choose = (id: string): void => put(CURRENT, id);
export const discard = (id: string): void => put(id, null);

export function restore({ id, json }: Pick<Shelved, 'id' | 'json'>): void {
  put(id, json);
  choose(id);
}

/** Adds a deck beside the others, and makes it the current one. */
export const shelve = (deck: Deck): void =>
  restore({
    id: `${PREFIX}${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`,
    json: writeDeck(deck),
  });

/** Throws `Unreadable`, and changes nothing, if the result would be past a limit. */
export function edit(id: string, change: (deck: Deck) => Deck): void {
  const json = stored()[id];
  if (json) put(id, writeDeck(change(readDeck(json))));
}

/** Returns the deck that took it. */
export function addSlide(slide: Slide): Deck {
  const { current } = look();
  const { title, slides } = current?.deck ?? EMPTY;
  const longer = { title, slides: [...slides, slide] };
  if (current?.deck) put(current.id, writeDeck(longer));
  else shelve(longer);
  return longer;
}
