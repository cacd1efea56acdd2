// The page's hash says which deck is on show, and how: #plan=short&show=slides&slide=3.
import { useSyncExternalStore } from 'react';
import type { Deck } from '../../decks/deck.ts';
import { unpack } from '../../decks/link.ts';
import { shelf } from '../../decks/shelf.ts';
import { addressOf, here } from '../../figures/core/address.ts';
import type { Values } from '../../figures/core/declaration.ts';
import { toQuery } from '../../figures/core/values.ts';
import { quote, Unreadable } from '../../input/numbers.ts';
import { PAGES } from '../pages.ts';
import { deckOf } from './plans/deck-of.ts';
import { PLANS } from './plans/index.ts';

/** One of these: a plan's id, a deck packed in a link, or the id of a deck in this browser. */
export type Source = Partial<Record<'plan' | 'deck' | 'own', string>>;
export type Request = Source & { show?: string; slide?: string };

export async function deckFrom({ plan, deck, own }: Source): Promise<Deck> {
  if (deck !== undefined) return unpack(deck);
  if (plan !== undefined) {
    if (Object.hasOwn(PLANS, plan)) return deckOf(PLANS[plan]);
    throw new Unreadable(`there is no plan named ${quote(plan)}`);
  }
  const found = shelf.getState().decks.find(({ id }) => id === own)?.deck;
  if (found) return found;
  throw new Unreadable('it names a deck that is not in this browser; ask for its link or its file');
}

const hashOf = (request: Request): string =>
  `#${new URLSearchParams(Object.entries(request).filter(([, text]) => text !== undefined))}`;

export const linkFor = (request: Request): string =>
  addressOf(new URL(`./${hashOf(request)}`, here()));

const addressFor = (request: Request): string => addressOf(new URL(hashOf(request), here()));

export const ask = (request: Request): void => location.assign(addressFor(request));
/** Keeps the address true for a reload, and leaves the page alone. */
export const note = (request: Request): void => history.replaceState(null, '', addressFor(request));

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRequest(): Request {
  const hash = useSyncExternalStore(
    subscribe,
    () => here().hash,
    () => '',
  );
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}

/** A slide's state, in the page that explains its figure. */
export function linkTo(id: string, values: Values): string {
  const home = PAGES.find(({ path, figures }) => path && figures.includes(id));
  return addressOf(new URL(`../${home?.path}?${toQuery(values, `${id}.`)}#${id}`, here()));
}
