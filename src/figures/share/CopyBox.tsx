import { type ReactNode, useId, useState } from 'react';
import type { Snippet } from './forms.ts';

export function CopyBox({ caption, text }: Snippet): ReactNode {
  const id = useId();
  const [tried, setTried] = useState<{ text: string; outcome: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, outcome: 'Copied' });
    } catch {
      setTried({ text, outcome: 'No clipboard here. Select the text and copy it.' });
    }
  }

  return (
    <div className="copy-box">
      <label htmlFor={id}>{caption}</label>
      <textarea
        id={id}
        readOnly
        rows={4}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" className="chip" onClick={copy}>
        Copy<span className="unseen"> {caption}</span>
      </button>
      <span role="status">{tried?.text === text && tried.outcome}</span>
    </div>
  );
}
