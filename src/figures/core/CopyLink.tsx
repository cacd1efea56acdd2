import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { Values } from './declaration.ts';
import type { Instance } from './instance.ts';

interface CopyLinkProps {
  instance: Instance;
  linkTo(values: Values): string;
}

/** Also shows the link, since a frame or a page without https may not reach the clipboard. */
export function CopyLink({ instance: { store }, linkTo }: CopyLinkProps): ReactNode {
  const [made, setMade] = useState<{ values: Values; link: string; copied: boolean }>();
  const current = useStore(store, ({ values }) => (made?.values === values ? made : undefined));

  async function copy(): Promise<void> {
    const { values } = store.getState();
    const link = linkTo(values);
    setMade({ values, link, copied: false });
    try {
      await navigator.clipboard.writeText(link);
      setMade({ values, link, copied: true });
    } catch {
      // The link is on show, to be copied by hand.
    }
  }

  return (
    <>
      <button type="button" className="quiet" onClick={copy}>
        Copy link
      </button>
      <div className="link" role="status">
        {current && (
          <label>
            {current.copied ? 'Link copied' : 'Link to this state'}
            <input
              type="text"
              readOnly
              value={current.link}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        )}
      </div>
    </>
  );
}
