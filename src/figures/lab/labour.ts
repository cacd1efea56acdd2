import type { Labour } from '../core/declaration.ts';
// Inline, since a worker's script cannot come from another origin, as an embed's would.
import Worker from './worker.ts?worker&inline';

export const LABOUR: Labour<unknown, never> = {
  Worker,
  loadJob: async () => (await import('./working.ts')).working as never,
};
