// For a host that keeps a figure's state in its page's address. Keys start with `prefix`.

import { equal } from '../../numerics/equal.ts';
import { discreet, revealed } from './discreet.ts';
import type { Instance } from './instance.ts';
import { defaultsOf, toQuery } from './values.ts';

// Milliseconds. Safari allows 100 calls of replaceState in ten seconds; a held key repeats faster.
const PAUSE = 150;

/** Whether this is the offline file, which has one address and keeps the site's in its hash. */
export const OFFLINE: boolean = import.meta.env.OFFLINE;

/** Where the reader is in the site. */
export const here = (): URL =>
  revealed(new URL(OFFLINE ? `https://offline.invalid/${location.hash.slice(2)}` : location.href));

/** What the address bar shows for a place in the site. */
export const addressOf = (place: URL): string =>
  OFFLINE
    ? new URL(`#${place.pathname}${place.search}${place.hash}`, location.href).href
    : discreet(place);

/** With no prefix, unknown keys belong to others: sites add their own to the links they carry. */
const isOwn = ({ figure }: Instance, prefix: string, key: string): boolean =>
  prefix ? key.startsWith(prefix) : Object.hasOwn(figure.parameters, key);

export function readAddress(instance: Instance, prefix: string): void {
  const entries = [...here().searchParams]
    .filter(([key]) => isOwn(instance, prefix, key))
    .map(([key, text]) => [key.slice(prefix.length), text] as const);
  instance.load(entries, defaultsOf(instance.figure));
}

function writeAddress(instance: Instance, prefix: string): void {
  const { values } = instance.store.getState();
  const url = here();
  const others = [...url.searchParams].filter(([key]) => !isOwn(instance, prefix, key));
  const own = equal(values, defaultsOf(instance.figure)) ? [] : toQuery(values, prefix);
  url.search = new URLSearchParams([...others, ...own]).toString();
  history.replaceState(history.state, '', addressOf(url));
}

/** Loads the state from the address, then writes each change back on release. Returns the undo. */
export function keepInAddress(instance: Instance, prefix: string): () => void {
  readAddress(instance, prefix);
  const { pathname } = here();
  let written = instance.store.getState().values;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    const { values, held } = instance.store.getState();
    if (held || here().pathname !== pathname) return;
    written = values;
    writeAddress(instance, prefix);
  }

  const unsubscribe = instance.store.subscribe(({ values, held }, before) => {
    if (held || values === written || (values === before.values && !before.held)) return;
    clearTimeout(timer);
    timer = setTimeout(write, PAUSE);
  });
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}
