/** Runs in the page. The sum of every layout shift since it began to load. */
export function layoutShift() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().reduce((total, { value }) => total + value, 0);
}
