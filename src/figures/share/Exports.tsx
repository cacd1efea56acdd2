import { type ReactNode, type RefObject, useState } from 'react';
import { download } from '../../ui/download.ts';
import type { Instance } from '../core/instance.ts';

interface ExportsProps {
  instance: Instance;
  /** Holds the figure as it is drawn. */
  preview: RefObject<HTMLElement | null>;
}

export function Exports({ instance, preview }: ExportsProps): ReactNode {
  const [problem, setProblem] = useState('');
  const drawing = async () =>
    (await import('./export/drawing.ts')).drawingOf(preview.current as HTMLElement);

  const formats: Record<string, [type: string, make: () => Promise<BlobPart>]> = {
    SVG: ['image/svg+xml', async () => (await drawing()).svg],
    PNG: ['image/png', async () => (await drawing()).png()],
    CSV: [
      'text/csv',
      async () => {
        const { csvOf } = await import('./export/csv.ts');
        const { result, values } = instance.store.getState();
        return csvOf(result, values);
      },
    ],
  };

  async function save(format: string): Promise<void> {
    const [type, make] = formats[format];
    setProblem('');
    try {
      await instance.settled();
      // The finished result is drawn by the next frame.
      await new Promise(requestAnimationFrame);
      download(`${instance.figure.id}.${format.toLowerCase()}`, await make(), type);
    } catch (error) {
      setProblem(`The ${format} could not be made. ${(error as Error).message}`);
    }
  }

  return (
    <fieldset>
      <legend>Save the picture, or its numbers</legend>
      <div className="chips">
        {Object.keys(formats).map((format) => (
          <button key={format} type="button" className="chip" onClick={() => save(format)}>
            <span className="unseen">Save </span>
            {format}
          </button>
        ))}
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </fieldset>
  );
}
