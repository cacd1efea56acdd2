import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { quote } from '../../../input/numbers.ts';
import { EXAMPLES, isExample } from '../data/examples.ts';
import { forget, isRefused, keptTables } from '../data/shelf.ts';
import { isSpeltOut, type Origin } from '../data/table.ts';
import { useErrand } from '../data/useErrand.ts';
import { Working } from '../Progress.tsx';
import { counted } from '../wording.ts';
import { open } from './opening.ts';
import { type InputProps, useLab } from './useLab.ts';

function whereKept(key: string): string {
  if (isExample(key)) return '';
  if (isSpeltOut(key)) return 'A link carries them.';
  return isRefused(key)
    ? 'They are too many for a link, and this browser would not keep them. Save a lab file before you leave.'
    : 'They are too many for a link, and stay in this browser. To share them, save a lab file.';
}

/** Takes a file dropped anywhere on the figure. */
function useDrop(onDrop: (file: File) => void) {
  const anchor = useRef<HTMLSelectElement>(null);
  useEffect(() => {
    const figure = anchor.current?.closest<HTMLElement>('.figure');
    const listening = new AbortController();
    function take(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) onDrop(file);
    }
    for (const type of ['dragover', 'drop'] as const)
      figure?.addEventListener(type, take, { signal: listening.signal });
    return () => listening.abort();
  });
  return anchor;
}

export function TableInput({ instance }: InputProps): ReactNode {
  const id = useId();
  const { key, table } = useLab(instance, (values, result) => ({
    key: values.table,
    table: result.table,
  }));
  const { progress, problem, attempt, cancel } = useErrand();
  const [pasted, setPasted] = useState('');
  const [kept, setKept] = useState<[string, Origin][]>([]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the shelf changes along with the key.
  useEffect(() => void keptTables().then(setKept), [key]);

  const take = (source: File | string): Promise<void> =>
    attempt(`${typeof source === 'string' ? 'That' : quote(source.name)} was not opened.`, (run) =>
      open(instance, source, run).then(() => setPasted('')),
    );
  const anchor = useDrop(take);
  const picker = useRef<HTMLInputElement>(null);
  const isKept = kept.some(([other]) => other === key);

  return (
    <>
      <label htmlFor={id}>Table</label>
      <select
        id={id}
        ref={anchor}
        value={key}
        onChange={(event) => instance.set({ table: event.currentTarget.value })}
      >
        {!isExample(key) && !isKept && <option value={key}>From a link</option>}
        {[...kept, ...Object.entries(EXAMPLES)].map(([option, { label }]) => (
          <option key={option} value={option}>
            {label}
          </option>
        ))}
      </select>
      <div className="intake">
        <button type="button" className="chip" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <input
          type="file"
          ref={picker}
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) take(file);
            // The same file may be chosen again once it is mended.
            currentTarget.value = '';
          }}
        />
        <textarea
          aria-label="Paste cells from a spreadsheet"
          placeholder="or drop one, or paste cells"
          rows={1}
          value={pasted}
          onChange={(event) => setPasted(event.currentTarget.value)}
          onBlur={() => pasted.trim() && take(pasted)}
          onPaste={(event) => {
            if (pasted) return;
            event.preventDefault();
            take(event.clipboardData.getData('text/plain'));
          }}
        />
      </div>
      {progress !== null && <Working doing="Reading" progress={progress} onCancel={cancel} />}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <p className="small-print" role="status">
        {table &&
          `${counted(table.rows, 'row')}${table.skipped ? `, and ${table.skipped} skipped` : ''}. `}
        {table && whereKept(key)}
      </p>
      {isKept && (
        <button
          type="button"
          className="quiet forget"
          onClick={() =>
            attempt('It could not be removed.', async () => {
              await forget(key);
              instance.set({ table: 'cars' });
              anchor.current?.focus();
            })
          }
        >
          Remove it from this browser
        </button>
      )}
    </>
  );
}
