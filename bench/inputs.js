// Seeded inputs. Set SEED to try others.
import { randomLcg, randomNormal } from 'd3-random';

const sourceFor = (length) => randomLcg(length + Number(process.env.SEED ?? 0));

export const uniform = (length) => Array.from({ length }, sourceFor(length));
export const normal = (length) => Array.from({ length }, randomNormal.source(sourceFor(length))());

/** y = 1 + 2x, with normal noise. */
export function noisyLine(rows) {
  const noise = normal(rows + 1);
  const x = Float64Array.from(uniform(rows), (u) => 20 * u - 10);
  return { x, y: x.map((value, i) => 1 + 2 * value + noise[i]) };
}

export const csvOf = ({ x, y }) =>
  `x,y\n${Array.from(x, (value, i) => `${value},${y[i]}`).join('\n')}`;
