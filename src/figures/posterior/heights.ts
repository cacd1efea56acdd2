/** The top of the −log view, in nats. */
export const CEILING = 8;

/** Where so much information is drawn: at its possibility, or in the −log view as it is. */
export function heightOf(information: number, log: boolean): number {
  // Round-off in a huge loss can leave a little less than none.
  const nats = Math.max(0, information);
  return log ? Math.min(1.1, nats / CEILING) : Math.exp(-nats);
}

/** Where a handle for this possibility sits. It never leaves the plot. */
export const levelOf = (possibility: number, log: boolean): number =>
  Math.min(1, heightOf(-Math.log(possibility), log));

export const possibilityAt = (height: number, log: boolean): number =>
  log ? Math.exp(-CEILING * height) : height;
