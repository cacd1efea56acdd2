// Why src/numerics/matrix.ts exists: the filters' commonest operations, against mathjs.
import { randomLcg, randomNormal } from 'd3-random';
import * as math from 'mathjs';
import { bundled } from '../scripts/bundled.js';
import { rounded, time } from './time.js';

export async function benchKernels() {
  const { cholesky, gram, solveLower } = (await bundled('src/numerics/matrix.ts')).module;
  const draw = randomNormal.source(randomLcg(1))();
  const cloud = Array.from({ length: 7 }, () => Array.from({ length: 99 }, draw));
  const lower = cholesky(gram(cloud));
  const compare = (ours, theirs) => ({
    'times faster than mathjs': rounded(time(theirs) / time(ours)),
  });
  console.log('Matrix kernels, on 99 points in 7 dimensions');
  console.table({
    'second moment': compare(
      () => gram(cloud),
      () => math.multiply(cloud, math.transpose(cloud)),
    ),
    whitening: compare(
      () => solveLower(lower, cloud),
      () => math.multiply(math.inv(lower), cloud),
    ),
  });
}
