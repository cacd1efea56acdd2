// Bringing a table or a lab file in. Nothing is replaced unless all of it can be read.
import { checkSize, LIMITS } from '../../../input/limits.ts';
import type { Instance } from '../../core/instance.ts';
import { defaultsOf, readEntries } from '../../core/values.ts';
import type { Errand, Opened } from '../data/errands.ts';
import { keep } from '../data/shelf.ts';
import type { InWorker } from '../data/useErrand.ts';

async function errandFor(source: File | string): Promise<Errand> {
  if (typeof source === 'string') return { csv: source, label: 'Pasted' };
  const isLabFile = /\.json$/i.test(source.name);
  checkSize(source.size, isLabFile ? LIMITS.labFileMegabytes : LIMITS.megabytes);
  if (isLabFile) return { json: await source.text() };
  return { csv: await source.arrayBuffer(), label: source.name };
}

export async function open(
  instance: Instance,
  source: File | string,
  inWorker: InWorker,
): Promise<void> {
  const { key, table, settings } = await inWorker<Opened>(await errandFor(source));
  const { figure, store } = instance;
  const now = store.getState().values;
  const needsNoX = table.columns.length === 1 && ['line', 'slope'].includes(now.model as string);
  const entries = Object.entries({
    ...(settings ?? (needsNoX && { model: 'location' })),
    table: key,
  });
  const { values, problems } = readEntries(figure, settings ? defaultsOf(figure) : now, entries);
  if (problems.length > 0) throw new Error(`In ${problems[0].name}, ${problems[0].reason}.`);
  await keep(key, table);
  instance.load([], values);
}
