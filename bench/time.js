import { median, range } from 'd3-array';

export const rounded = (x) => Number(x.toPrecision(3));

/** Milliseconds a call: the median of five batches, after one to warm up. */
export function time(work) {
  const batches = range(6).map(() => {
    const start = performance.now();
    let calls = 0;
    do work(calls++);
    while (performance.now() - start < 60);
    return (performance.now() - start) / calls;
  });
  return rounded(median(batches.slice(1)));
}
