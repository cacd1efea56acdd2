/** Long work that yields the share done so far, so that its caller can pause or drop it. */
export type Job<Result> = Generator<number, Result, void>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** Runs a job as the stretch of a longer one that lies between two shares. */
export function* portion<Result>(job: Job<Result>, from: number, to: number): Job<Result> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}
