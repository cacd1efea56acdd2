import type { KeyboardEvent } from 'react';
import type { Talk } from './talk.ts';

export interface Command {
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: string[];
  run(talk: Talk, screen: Element): void;
}

function fillScreen(_: Talk, screen: Element): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else screen.requestFullscreen();
}

// A clicker sends Page Down and Page Up or the arrows, F5 to start, and a full stop or B to blank.
export const COMMANDS = {
  next: { keys: ['pagedown', 'arrowright', 'arrowdown', ' '], run: (talk) => talk.next() },
  back: { keys: ['pageup', 'arrowleft', 'arrowup'], run: (talk) => talk.back() },
  first: { keys: ['home'], run: (talk) => talk.go(0) },
  last: { keys: ['end'], run: (talk) => talk.go(Number.POSITIVE_INFINITY) },
  answer: { keys: ['a'], run: (talk) => talk.answer() },
  ghost: { keys: ['g'], run: (talk) => talk.ghost() },
  undo: { keys: ['z'], run: (talk) => talk.undo() },
  tables: { keys: ['t'], run: (talk) => talk.tables() },
  notes: { keys: ['n'], run: ({ store }) => store.setState(({ notes }) => ({ notes: !notes })) },
  blank: { keys: ['b', '.'], run: ({ store }) => store.setState({ blank: true }) },
  fill: { keys: ['f', 'f5'], run: fillScreen },
} satisfies Record<string, Command>;

/** Whether the focused control needs this key. Page Up and Page Down always turn the page. */
function isTaken(key: string, target: Element): boolean {
  if (key.startsWith('page')) return false;
  if (target.matches('textarea, select, input:not([type=range], [type=checkbox])')) return true;
  if (key === ' ') return target.matches('button, input, summary');
  return key.length > 1 && key !== 'f5' && target.closest('.figure') !== null;
}

export function onKey(event: KeyboardEvent, talk: Talk, screen: Element): void {
  const key = event.key.toLowerCase();
  const command = Object.values<Command>(COMMANDS).find(({ keys }) => keys.includes(key));
  const modified = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z');
  if (!command || modified || isTaken(key, event.target as Element)) return;
  event.preventDefault();
  event.stopPropagation();
  if (talk.store.getState().blank) talk.store.setState({ blank: false });
  else command.run(talk, screen);
}
