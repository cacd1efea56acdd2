import type { Job } from '../../numerics/job.ts';

export type Report<Output> = { progress: number } | { output: Output } | { failure: string };

export interface Request<Input> {
  ticket: number;
  /** Absent when the last request is only being cancelled. */
  input?: Input;
}

export type Reply<Output> = Report<Output> & { ticket: number };

// Milliseconds between chances to be cancelled, or for a page to draw.
const SLICE = 16;

/**
 * Answers requests by running a job in short slices. A new request drops the one before.
 * A worker and the main thread both run this.
 */
export function jobRunner<Input, Output>(
  start: (input: Input) => Job<Output>,
  reply: (reply: Reply<Output>) => void,
): (request: Request<Input>) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function advance(job: Job<Output>, ticket: number): void {
    const deadline = performance.now() + SLICE;
    try {
      let step = job.next();
      while (!step.done && performance.now() < deadline) step = job.next();
      if (!step.done) timer = setTimeout(advance, 0, job, ticket);
      reply(step.done ? { ticket, output: step.value } : { ticket, progress: step.value });
    } catch (error) {
      reply({ ticket, failure: String(error) });
    }
  }

  return ({ ticket, input }) => {
    clearTimeout(timer);
    if (input !== undefined) timer = setTimeout(advance, 0, start(input), ticket);
  };
}

/** The whole of a worker's script. */
export function serveJob<Input, Output>(start: (input: Input) => Job<Output>): void {
  const run = jobRunner(start, (reply) => postMessage(reply));
  addEventListener('message', (event) => run(event.data));
}
