import { type ReactNode, useState } from 'react';
import { writeDeck } from '../../decks/deck.ts';
import { pack } from '../../decks/link.ts';
import { shelve } from '../../decks/shelf.ts';
import { OFFLINE } from '../../figures/core/address.ts';
import { download } from '../../ui/download.ts';
import { ask, deckFrom, linkFor, type Source } from './request.ts';
import { Tool } from './Tool.tsx';
import { useAttempt } from './useAttempt.tsx';

interface DeckToolsProps {
  source: Source;
  empty?: boolean;
  /** A link made before this changed is out of date. */
  edition?: string;
}

export const saveAs = (title: string, json: string): void =>
  download(
    `${
      title
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 60) ?? 'deck'
    }.json`,
    json,
    'application/json',
  );

/** What can be done with any deck: a plan, one from a link, or the lecturer's own. */
export function DeckTools({ source, empty, edition }: DeckToolsProps): ReactNode {
  const [attempt, notice] = useAttempt();
  const [made, setMade] = useState<{ link: string; copied: boolean; edition?: string }>();

  async function save(): Promise<void> {
    const deck = await deckFrom(source);
    saveAs(deck.title, writeDeck(deck));
  }

  async function share(): Promise<void> {
    const link = linkFor({ deck: await pack(await deckFrom(source)) });
    setMade({ link, copied: false, edition });
    try {
      await navigator.clipboard.writeText(link);
      setMade({ link, copied: true, edition });
    } catch {
      // The link is on show, to be copied by hand.
    }
  }

  async function copy(): Promise<void> {
    shelve(await deckFrom(source));
    document.getElementById('decks')?.focus();
  }

  const shows = { slides: 'Present', worksheet: 'Worksheet', answers: 'Answers' };
  return (
    <>
      <div className="tools">
        {Object.entries(shows).map(([show, words]) => (
          <Tool
            key={show}
            first={show === 'slides'}
            disabled={empty}
            onClick={() => ask({ ...source, show })}
          >
            {words}
          </Tool>
        ))}
        <Tool onClick={() => attempt('The file could not be made', save)}>Save file</Tool>
        {source.own ? (
          <Tool onClick={() => attempt('The link could not be made', share)}>Share link</Tool>
        ) : (
          <Tool onClick={() => attempt('The copy could not be made', copy)}>Edit a copy</Tool>
        )}
      </div>
      {notice}
      <div aria-live="polite">
        {made && made.edition === edition && (
          <label className="field">
            {made.copied ? 'Link copied' : 'Link to this deck'}. It holds the answers and notes too
            {OFFLINE && ', and opens only where this file is'}.
            <input
              type="text"
              readOnly
              value={made.link}
              onFocus={({ target }) => target.select()}
            />
          </label>
        )}
      </div>
    </>
  );
}
