// Why src/numerics/matrix.ts exists: the filters' commonest operations, against mathjs.
import { randomLcg, randomNormal } from 'd3-random';
import * as math from 'mathjs';
import { build } from 'vite';
import { rounded, time } from './time.js';

async function loadKernels() {
  const lib = { entry: 'src/numerics/matrix.ts', formats: ['es'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib },
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

export async function benchKernels() {
  const { cholesky, gram, solveLower } = await loadKernels();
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
