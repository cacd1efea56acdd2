import { type ReactNode, useId, useState } from 'react';
import { TextField } from '../../ui/controls/TextField.tsx';
import { Chips } from './Chips.tsx';
import { CopyBox } from './CopyBox.tsx';
import { addressOf, type Embedding, FORMS } from './forms.ts';
import { SITE } from './site.ts';

// RFC 9110 §4.1 asks servers to take addresses of this length, and many take little more.
const LONGEST_ADDRESS = 8000;

const ON_THIS_COMPUTER = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

export function Snippets(figure: Omit<Embedding, 'site'>): ReactNode {
  const [form, setForm] = useState(FORMS[0]);
  const [site, setSite] = useState(SITE);
  const siteId = useId();
  const embedding = { ...figure, site };

  function enterSite(typed: string): string | undefined {
    if (!/^\s*https?:/i.test(typed) || !URL.canParse(typed))
      return 'Type a whole address, such as https://example.org/maxitive/';
    const { origin, pathname } = new URL(typed);
    setSite(origin + pathname.replace(/(\/index\.html|\/)?$/, '/'));
  }

  return (
    <Chips
      legend="Put it on your page"
      names={site ? FORMS.map(({ name }) => name) : []}
      current={form.name}
      onChoose={(name) => setForm(FORMS.find((other) => other.name === name) ?? form)}
    >
      {site && <p className="small-print">{form.advice}</p>}
      {site &&
        form.snippets(embedding).map((snippet) => <CopyBox key={snippet.caption} {...snippet} />)}
      {site && form.inAddress && addressOf(embedding).split('#')[0].length > LONGEST_ADDRESS && (
        <p className="problem" role="alert">
          This address is longer than many servers accept. The element has no such limit.
        </p>
      )}
      {(!SITE || ON_THIS_COMPUTER.test(SITE)) && (
        <div className="published">
          <p className="small-print">
            Snippets need the published site, and your readers cannot reach this copy.
          </p>
          <label htmlFor={siteId}>Published at</label>
          <TextField id={siteId} label="Published at" text={site} onEnter={enterSite} />
        </div>
      )}
    </Chips>
  );
}
