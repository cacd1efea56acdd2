import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { readDeckFile } from '../../decks/deck.ts';
import { choose, discard, EMPTY, restore, type Shelved, shelf, shelve } from '../../decks/shelf.ts';
import { quote } from '../../input/numbers.ts';
import { useHydrated } from '../../ui/useHydrated.ts';
import { saveAs } from './DeckTools.tsx';
import { Editor } from './Editor.tsx';
import { Tool } from './Tool.tsx';
import { useAttempt } from './useAttempt.tsx';

const nameOf = ({ deck }: Shelved): string => (deck ? deck.title || 'Untitled' : 'Unreadable deck');

function Shelf(): ReactNode {
  const { decks, current, unsaved } = useStore(shelf);
  const [attempt, notice] = useAttempt();
  const [deleted, setDeleted] = useState<Shelved>();
  const picker = useRef<HTMLInputElement>(null);

  function open({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Otherwise the same file could not be picked again once it is mended.
    target.value = '';
    if (file)
      attempt(`${quote(file.name)} was not opened, and your decks are as they were`, async () =>
        shelve(await readDeckFile(file)),
      );
  }

  function remove(shelved: Shelved): void {
    discard(shelved.id);
    setDeleted(shelved);
  }

  return (
    <>
      <div className="tools">
        {current && (
          <select
            aria-label="Deck"
            value={current.id}
            onChange={({ target }) => choose(target.value)}
          >
            {decks.map((shelved) => (
              <option key={shelved.id} value={shelved.id}>
                {nameOf(shelved)}
              </option>
            ))}
          </select>
        )}
        <Tool onClick={() => shelve(EMPTY)}>New deck</Tool>
        <Tool onClick={() => picker.current?.click()}>Open file</Tool>
        <input ref={picker} type="file" accept=".json" hidden onChange={open} />
        {current && <Tool onClick={() => remove(current)}>Delete deck</Tool>}
        {deleted && !decks.some(({ id }) => id === deleted.id) && (
          <Tool onClick={() => restore(deleted)}>Bring back {quote(nameOf(deleted))}</Tool>
        )}
      </div>
      {notice}
      {unsaved && (
        <p className="notice" role="alert">
          This browser will not store your changes. Save a file before you leave the page.
        </p>
      )}
      {!current && (
        <p className="aim">You have no deck yet. “Add to deck” under any figure starts one.</p>
      )}
      {current?.deck && <Editor key={current.id} {...current} />}
      {current?.problem && (
        <div className="notice" role="alert">
          <p>This deck cannot be read: {current.problem}. It is kept as it is.</p>
          <Tool onClick={() => saveAs('unreadable deck', current.json)}>Save file</Tool>
        </div>
      )}
    </>
  );
}

export const OwnDecks = (): ReactNode => (
  <div className="band desk" id="decks" tabIndex={-1}>
    <div>{useHydrated() ? <Shelf /> : <p className="aim">The editor needs JavaScript.</p>}</div>
  </div>
);
