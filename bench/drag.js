import { median } from 'd3-array';
import { meter } from './stage.js';

const STEPS = 20;
const ROUNDS = Number(process.env.ROUNDS ?? 5);

/** Places for the mouse, each of which gives the control a new value. */
async function pathOver(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const stops = await control.evaluate(({ min, max, step }) => (max - min) / step);
  const middle = y + height / 2;
  if (Number.isNaN(stops))
    return Array.from({ length: 6 }, (_, i) => [x + width / 2 - 6 * i, middle + 6 * i]);
  const [thumb, count] = [16, Math.min(10, stops)];
  const stride = Math.max(8, (width - thumb) / stops);
  const start = x + thumb / 2 + Math.min(28, width - thumb - count * stride);
  return Array.from({ length: count + 1 }, (_, i) => [start + i * stride, middle]);
}

/**
 * Grabs a slider or a handle. Each call of the result drags it to and fro, a step a frame, and gives
 * the main thread's CPU ms a step.
 */
export async function grab(page, control) {
  const read = await meter(page);
  const there = await pathOver(control);
  const path = [...there, ...there.slice(1, -1).toReversed()];
  const figure = await control.evaluateHandle((element) => element.closest('.figure') ?? element);
  let at = 0;
  // Not page.mouse, which runs a script of its own in the page at each move.
  const session = await page.context().newCDPSession(page);
  const mouse = (type, [x, y], buttons = 1) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      buttons,
      button: buttons ? 'left' : 'none',
    });
  await mouse('mouseMoved', path[0], 0);
  await mouse('mousePressed', path[0]);

  return async (steps = STEPS) => {
    const before = await read('TaskDuration');
    // The browser takes each move at the start of a frame, so this makes one step a frame.
    for (let step = 0; step < steps; step++) await mouse('mouseMoved', path[++at % path.length]);
    // What a step set off in a worker lands on the main thread too.
    await figure.evaluate(async (element) => {
      await new Promise(requestAnimationFrame);
      while (element.hasAttribute('data-busy')) await new Promise((wake) => setTimeout(wake, 250));
    });
    return (1000 * ((await read('TaskDuration')) - before)) / steps;
  };
}

/** The median cost of each drag. They take turns, so that a busy spell falls on all of them. */
export async function compare(drags) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push({});
    for (const [name, drag] of Object.entries(drags))
      rounds[round][name] = await drag(round === 0 ? 3 * STEPS : STEPS);
  }
  return Object.fromEntries(
    Object.keys(drags).map((name) => [name, median(rounds.slice(1), (costs) => costs[name])]),
  );
}
