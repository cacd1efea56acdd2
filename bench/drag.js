import { median } from 'd3-array';

const STEPS = 40;
const ROUNDS = 9;

/** Grabs a slider. Each call of the result drags it, and gives the main thread's CPU ms a step. */
export async function grab(page, slider) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busy() {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider.boundingBox();
  const moveTo = (offset) => page.mouse.move(x + Math.min(width / 2, 36) + offset, y + height / 2);
  await moveTo(0);
  await page.mouse.down();

  return async () => {
    const before = await busy();
    for (let step = 1; step <= STEPS; step++) {
      // To and fro, in strides that always reach a new stop.
      await moveTo(8 * Math.abs((step % 20) - 10));
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    return (1000 * ((await busy()) - before)) / STEPS;
  };
}

/** The median cost of each drag. They take turns, so that a busy spell falls on all of them. */
export async function compare(drags) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push([]);
    for (const drag of drags) rounds[round].push(await drag());
  }
  return drags.map((_, i) => median(rounds.slice(1), (costs) => costs[i]));
}
