import type { Values } from '../../figures/core/declaration.ts';
import type { Instance } from '../../figures/core/instance.ts';
import type { Parameter, Value } from '../../figures/core/parameters.ts';
import { changed } from '../../figures/core/values.ts';
import { tidy } from '../../ui/format.ts';

const MILLISECONDS = 1100;

function between(parameter: Parameter, from: Value, to: Value, share: number): Value {
  const mix = (a: number, b: number): number => (a === b ? a : tidy(a + share * (b - a), 4));
  if (parameter.type === 'number' && !parameter.whole) return mix(from as number, to as number);
  const [first, last] = [from, to] as number[][];
  if (parameter.type !== 'list' || first.length !== last.length) return to;
  const row = first.map((entry, i) => mix(entry, last[i]));
  return parameter.objection?.(row) ? to : row;
}

/** Makes a change gradually, where its values allow that. Resolves once the result is in. */
export async function glide(instance: Instance, change: Partial<Values>): Promise<void> {
  const { figure, store } = instance;
  const from = store.getState().values;
  const to = changed(figure, from, change);
  const began = performance.now();
  const atOnce = figure.heavy || matchMedia('(prefers-reduced-motion: reduce)').matches;
  for (let time = 0; !atOnce && time < 1; time = (performance.now() - began) / MILLISECONDS) {
    const share = (1 - Math.cos(Math.PI * time)) / 2;
    const step = Object.entries(figure.parameters).map(([name, parameter]) => [
      name,
      between(parameter, from[name], to[name], share),
    ]);
    instance.set(Object.fromEntries(step));
    await new Promise(requestAnimationFrame);
  }
  instance.set(to);
  await instance.settled();
}
