import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeDeck } from './deck.ts';
import FILE from './version-1.json';

const [FIRST, SECOND] = FILE.slides;

/** A tab has its own copy of the module, and shares the browser's storage. */
function openTab() {
  vi.resetModules();
  return import('./shelf.ts');
}

const methods = {
  setItem(key, text) {
    this[key] = text;
  },
  removeItem(key) {
    delete this[key];
  },
};
beforeEach(() => {
  vi.stubEnv('SSR', false);
  vi.stubGlobal('addEventListener', vi.fn());
  vi.stubGlobal('localStorage', Object.create(methods));
});
afterEach(() => vi.unstubAllEnvs().unstubAllGlobals());

test('a tab that is out of date adds to what the other stored', async () => {
  const [one, other] = [await openTab(), await openTab()];
  one.addSlide(FIRST);
  other.addSlide(SECOND);
  one.edit(one.shelf.getState().current.id, (deck) => ({ ...deck, title: 'Both' }));
  const { decks } = (await openTab()).shelf.getState();
  expect(decks.map(({ deck }) => deck)).toEqual([{ title: 'Both', slides: [FIRST, SECOND] }]);
});

test('a stored deck from a newer version is reported, and never written over', async () => {
  const newer = JSON.stringify({ ...FILE, version: 2 });
  localStorage.setItem('maxitive-deck:1', newer);
  const { shelf, addSlide } = await openTab();
  expect(shelf.getState().current.problem).toContain('newer');
  addSlide(FIRST);
  expect(shelf.getState().current.deck.slides).toEqual([FIRST]);
  expect(localStorage['maxitive-deck:1']).toBe(newer);
});

test('a full deck refuses another slide, and stays as it was', async () => {
  const full = writeDeck({ title: '', slides: Array(200).fill(SECOND) });
  localStorage.setItem('maxitive-deck:1', full);
  const { addSlide } = await openTab();
  expect(() => addSlide(FIRST)).toThrow('more than 200');
  expect({ ...localStorage }).toEqual({ 'maxitive-deck:1': full });
});

test('when the browser refuses to store, the work stays in the page and the shelf says so', async () => {
  const { shelf, addSlide } = await openTab();
  addSlide(FIRST);
  const refusal = vi.spyOn(methods, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  addSlide(SECOND);
  expect(shelf.getState()).toMatchObject({
    unsaved: true,
    current: { deck: { slides: FILE.slides } },
  });
  refusal.mockRestore();
  addSlide(FIRST);
  expect(shelf.getState().unsaved).toBe(false);
  expect((await openTab()).shelf.getState().current.deck.slides).toHaveLength(3);
});
