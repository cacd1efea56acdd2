/** What both peers draw, at a strength w, as functions of θ. */
export function curvesAt(w) {
  const prior = (theta) => Math.exp(-((theta + 0.5) ** 2) / 2);
  const evidence = (theta) => Math.exp(-w * (theta - 1.3) ** 2);
  const consistency = Math.exp((-w * 1.8 ** 2) / (1 + 2 * w));
  const posterior = (theta) => (prior(theta) * evidence(theta)) / consistency;
  return [
    { y: prior, colour: 'blue' },
    { y: evidence, colour: 'orange' },
    { y: posterior, colour: 'purple' },
  ];
}
