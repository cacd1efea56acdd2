import { useEffect, useRef, useState } from 'react';
import { inBackground } from '../../core/background.ts';
import { LABOUR } from '../labour.ts';
import type { Errand } from './errands.ts';

export interface Errands {
  /** The share done, while one runs. */
  progress: number | null;
  problem: string;
  /** Runs `work`, and shows why if it fails. `inWorker` never returns once it is cancelled. */
  attempt(trouble: string, work: (inWorker: InWorker) => Promise<void>): Promise<void>;
  cancel(): void;
}

export type InWorker = <Output>(errand: Errand) => Promise<Output>;

/** One errand at a time, each in a worker of its own, which takes its memory with it. */
export function useErrand(): Errands {
  const [progress, setProgress] = useState<number | null>(null);
  const [problem, setProblem] = useState('');
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  function cancel(): void {
    current.current?.abort();
    setProgress(null);
  }

  const attempt: Errands['attempt'] = async (trouble, work) => {
    cancel();
    const running = new AbortController();
    current.current = running;
    const inWorker: InWorker = (errand) =>
      new Promise((resolve, reject) => {
        if (running.signal.aborted) return;
        const background = inBackground(LABOUR, (report) => {
          if ('progress' in report) setProgress(report.progress);
          else if ('output' in report) resolve(report.output as never);
          else reject(new Error(report.failure.replace(/^Unreadable: /, '')));
        });
        running.signal.addEventListener('abort', background.close);
        background.run(errand);
      });
    setProblem('');
    setProgress(0);
    await work(inWorker).catch((error) => setProblem(`${trouble} ${error.message}`));
    if (current.current === running) cancel();
  };
  return { progress, problem, attempt, cancel };
}
