import { type ReactNode, useState } from 'react';
import type { Instance } from '../figures/core/instance.ts';
import { useOnPage } from '../figures/core/on-page.ts';

/** A lecturer's buttons. Their code loads at the first click. */
export function ClassActions({ instance }: { instance: Instance }): ReactNode {
  const onPage = useOnPage();
  const [said, say] = useState('');
  const button = (action: 'present' | 'add', words: string): ReactNode => (
    <button
      type="button"
      className="quiet"
      onClick={() =>
        import('../decks/from-chapter.ts').then(
          (actions) => say(actions[action](instance, onPage)),
          () => say('This could not be loaded. Reloading the page may help.'),
        )
      }
    >
      {words}
    </button>
  );
  return (
    <>
      {button('present', 'Present')}
      {button('add', 'Add to deck')}
      <div className="link" aria-live="polite">
        {said}
      </div>
    </>
  );
}
