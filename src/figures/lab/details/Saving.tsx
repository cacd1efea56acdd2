import type { ReactNode } from 'react';
import { download } from '../../../ui/download.ts';
import { toQuery } from '../../core/values.ts';
import type { Result } from '../compute.ts';
import { tableAt } from '../data/shelf.ts';
import { useErrand } from '../data/useErrand.ts';
import { Working } from '../Progress.tsx';
import type { Values } from '../parameters.ts';

export function Saving({ values, result }: { values: Values; result: Result }): ReactNode {
  const { progress, problem, attempt, cancel } = useErrand();
  const { table: key, ...settings } = values;

  const saveWork = (): Promise<void> =>
    attempt('The lab file was not saved.', async (inWorker) => {
      const save = { settings: Object.fromEntries(toQuery(settings)), table: await tableAt(key) };
      download('maxitive-lab.json', await inWorker<Blob>({ save }), 'application/json');
    });

  const saveNumbers = (): Promise<void> =>
    attempt('The numbers were not saved.', async () => {
      const { current, fault, findings, heldOut, sliders = [], roles, table } = result;
      if (!current || fault || !findings)
        throw new Error('There is no result for these settings yet.');
      const { csvOf } = await import('../../share/export/csv.ts');
      const { unknowns, outlines, fit, logC } = findings;
      const numbers = {
        logC,
        ...Object.fromEntries(unknowns.map((unknown, i) => [`unknown${i + 1}`, unknown])),
        outlines,
        fit,
        heldOut,
      };
      const resolved = {
        table: table?.label ?? '',
        x: roles?.x ?? '',
        y: roles?.y ?? '',
        sliders: sliders.map((pair) => pair.join('=')).join(';'),
      };
      download('maxitive-lab.csv', csvOf(numbers, { ...settings, ...resolved }), 'text/csv');
    });

  return (
    <div className="saving">
      <button type="button" className="chip" onClick={saveNumbers}>
        Download the numbers
      </button>
      <button type="button" className="chip" onClick={saveWork}>
        Save a lab file
      </button>
      {progress !== null && <Working doing="Saving" progress={progress} onCancel={cancel} />}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
