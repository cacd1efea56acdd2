import type { Labour } from './declaration.ts';
import { jobRunner, type Reply, type Report, type Request } from './jobs.ts';

export interface Background {
  /** Drops the run in progress, and starts one on the input if there is one. */
  run(input?: unknown): void;
  /** Frees the worker. A later run starts another. */
  close(): void;
}

/** Runs a heavy stage in a worker, and reports on the latest input only. */
export function inBackground(
  heavy: Labour<unknown, unknown>,
  report: (report: Report<unknown>) => void,
): Background {
  let latest: Request<unknown> = { ticket: 0 };
  let worker: Worker | undefined;
  let onMainThread: ((request: Request<unknown>) => void) | undefined;

  function receive(reply: Reply<unknown>): void {
    if (reply.ticket === latest.ticket) report(reply);
  }

  async function fallBack(): Promise<void> {
    try {
      const job = await heavy.loadJob();
      onMainThread ??= jobRunner(job, receive);
      onMainThread(latest);
    } catch (error) {
      report({ failure: String(error) });
    }
  }

  function send(input?: unknown): void {
    latest = { ticket: latest.ticket + 1, input };
    if (!worker && !onMainThread && input !== undefined) {
      worker = new heavy.Worker();
      worker.onmessage = (event) => receive(event.data);
      // This is how a content security policy refuses a worker.
      worker.onerror = fallBack;
    }
    if (onMainThread) onMainThread(latest);
    else worker?.postMessage(latest);
  }

  function run(input?: unknown): void {
    const preparing = input !== undefined && heavy.prepare?.(input);
    send(preparing ? undefined : input);
    if (!preparing) return;
    const { ticket } = latest;
    preparing.then(
      (prepared) => ticket === latest.ticket && send(prepared),
      (error) => receive({ ticket, failure: String(error) }),
    );
  }

  return {
    run,
    close() {
      run();
      worker?.terminate();
      worker = undefined;
    },
  };
}
