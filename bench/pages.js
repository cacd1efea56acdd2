// What a page costs apart from a drag: bytes, shifts, CPU at rest, long tasks and memory.
import { setTimeout as sleep } from 'node:timers/promises';
import { max } from 'd3-array';
import { layoutShift } from '../e2e/layout-shift.js';
import { weigh } from '../e2e/weigh.js';
import { grab } from './drag.js';
import { CHAPTERS, FIGURES, liveFigure, meter, onStage } from './stage.js';
import { rounded } from './time.js';

async function weights({ site, newPage, addressesOf }) {
  const kilobytes = {};
  const embeds = FIGURES.map(({ id }) => [id, addressesOf(id).embedded]);
  for (const [name, url] of [['front page', site.url], ...embeds]) {
    const page = await newPage();
    kilobytes[name] = Number((await weigh(page, () => page.goto(url))).toFixed(1));
    await page.close();
  }
  console.log('Scripts, styles and fonts of the front page and of each embed, in gzipped kB');
  console.table(kilobytes);
}

async function stillness({ site, blog, newPage }) {
  const rows = {};
  const paths = ['', ...CHAPTERS].map((path) => [`/${path}`, site.url + path]);
  for (const [name, url] of [['a page of plain text', blog.post('Words')], ...paths]) {
    const page = await newPage();
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.goto(url, { waitUntil: 'networkidle' });
    const read = await meter(page);
    await sleep(1000);
    const before = await read('TaskDuration');
    await sleep(2000);
    rows[name] = {
      'CPU ms a second at rest': rounded(500 * ((await read('TaskDuration')) - before)),
      'layout shift': rounded(await page.evaluate(layoutShift)),
    };
    await page.close();
  }
  console.table(rows);
}

/** The heap in MB after each of five equal spells of work. The first warms the code up. */
async function heaps(page, work) {
  const read = await meter(page);
  const sizes = [];
  for (let spell = 0; spell < 5; spell++) {
    await work();
    sizes.push(((await read('JSHeapUsedSize')) / 1e6).toFixed(2));
  }
  return `${sizes.join(', ')}; ${await read('Nodes')} nodes`;
}

/** Runs in the page. */
async function tour(changes) {
  const paths = ['possibility', 'information', 'axioms', 'narrowing', 'updating'];
  for (let change = 0; change < changes; change++) {
    const path = `${paths[change % paths.length]}/`;
    document.querySelector(`a[href$="${path}"]`).click();
    do await new Promise((wake) => setTimeout(wake, 100));
    while (!location.pathname.endsWith(path));
  }
}

async function memory({ newPage, addressesOf }) {
  const page = await newPage();
  await page.goto(addressesOf('posterior').chapter);
  const figure = await liveFigure(page, 'posterior');
  const drag = await grab(page, figure.getByRole('slider', { name: 'Strength' }));
  console.log('Heap in MB after each 500 drag steps:', await heaps(page, () => drag(500)));
  await page.reload();

  console.log('After each 50 page changes:', await heaps(page, () => page.evaluate(tour, 50)));
  await page.close();
}

async function orbitRuns({ newPage, addressesOf }) {
  const page = await newPage();
  await page.goto(addressesOf('orbit').chapter, { waitUntil: 'networkidle' });
  const burn = (await liveFigure(page, 'orbit')).locator('[data-parameter=burn] [type=range]');
  const drag = await grab(page, burn);
  const tasks = await page.evaluateHandle(() => {
    const durations = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });
  for (let sweep = 0; sweep < 10; sweep++) await drag(15);
  const long = await tasks.jsonValue();
  console.log(`Dragging the burn: ${long.length} tasks over 50 ms, the longest ${max(long) ?? 0}`);

  async function twentyFiveRuns() {
    for (let run = 0; run < 25; run++) await drag(1);
  }
  console.log('Heap in MB after each 25 runs of the orbit:', await heaps(page, twentyFiveRuns));
  await page.close();
}

export const PAGES = {
  weights: () => onStage(weights),
  stillness: () => onStage(stillness),
  memory: () => onStage(memory),
  reruns: () => onStage(orbitRuns),
};
