import { chromium } from '@playwright/test';
import { median } from 'd3-array';
import { serveBlog, serveSite } from '../e2e/servers.js';
import { weigh } from '../e2e/weigh.js';
import { findBrowser } from '../scripts/find-browser.js';
import { rounded } from './time.js';

const STEPS = 60;
const ROUNDS = 5;
const SLIDER =
  '<input type="range" min="0.1" max="5" step="0.02" style="width:240px"><div><output></output></div>';
const PLOT_SCRIPTS = [
  'node_modules/d3/dist/d3.min.js',
  'node_modules/@observablehq/plot/dist/plot.umd.min.js',
  'plot-peer.js',
];

/** Main-thread CPU milliseconds for one step of a real mouse drag. */
async function dragCost(page, slider) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    ).value;
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider.boundingBox();
  const start = x + Math.min(width / 2, 36);
  await page.mouse.move(start, y + height / 2);
  await page.mouse.down();
  const costs = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const before = await busy();
    for (let step = 1; step <= STEPS; step++) {
      // To and fro, in strides that always reach a new stop.
      await page.mouse.move(start + 8 * Math.abs((step % 20) - 10), y + height / 2);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    costs.push((1000 * ((await busy()) - before)) / STEPS);
  }
  return median(costs.slice(1));
}

export async function benchBrowser() {
  const [site, blog] = [await serveSite(), await serveBlog()];
  const browser = await chromium.launch({ executablePath: findBrowser() });
  async function onNewPage(measure) {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 900 },
      reducedMotion: 'reduce',
    });
    const value = await measure(page);
    await page.close();
    return value;
  }
  const embedding = (id, attributes = '') =>
    blog.post(
      `<maxitive-figure name="${id}" ${attributes}></maxitive-figure><script type="module" src="${site.url}embed.js"></script>`,
    );

  console.log('Scripts, styles and fonts, in gzipped kB');
  const weights = {};
  for (const [name, url] of [
    ['front page', site.url],
    ...['posterior', 'imbalance', 'collapse', 'orbit'].map((id) => [
      `${id}, embedded`,
      embedding(id),
    ]),
  ]) {
    weights[name] = rounded(await onNewPage((page) => weigh(page, () => page.goto(url))));
  }
  console.table(weights);

  const plain = (scripts) =>
    onNewPage(async (page) => {
      await page.goto(blog.post(SLIDER));
      for (const path of scripts) await page.addScriptTag({ path: `bench/${path}` });
      return dragCost(page, page.locator('input'));
    });
  const empty = await plain([]);
  const plot = (await plain(PLOT_SCRIPTS)) - empty;
  console.log(
    `A drag step, in ms above an empty slider (${rounded(empty)}). Plot: ${rounded(plot)}`,
  );
  const costs = {};
  for (const [id, chapter, name, query = ''] of [
    ['posterior', 'updating', 'Strength'],
    ['posterior', 'updating', 'Strength', 'source=newcomb loss=cauchy'],
    ['imbalance', 'information', 'Distance'],
    ['collapse', 'narrowing', 'Right end'],
    ['orbit', 'filtering', 'Read at hour'],
  ]) {
    const inChapter = `${site.url}${chapter}/?${query.replace(/(\S+) ?/g, `${id}.$1&`)}`;
    for (const [host, url] of [
      ['chapter', inChapter],
      ['embed', embedding(id, query)],
    ]) {
      const cost = await onNewPage(async (page) => {
        await page.goto(url);
        return dragCost(page, page.locator('[data-live]').getByRole('slider', { name }));
      });
      costs[`${id} ${query} (${host})`] = {
        ms: rounded(cost - empty),
        'share of Plot': rounded((cost - empty) / plot),
      };
    }
  }
  console.table(costs);

  await browser.close();
  site.close();
  blog.close();
}
