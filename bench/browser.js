import { chromium } from '@playwright/test';
import { serveBlog, serveSite } from '../e2e/servers.js';
import { weigh } from '../e2e/weigh.js';
import { findBrowser } from '../scripts/find-browser.js';
import { compare, grab } from './drag.js';
import { rounded } from './time.js';

const SLIDER =
  '<input type="range" min="0.1" max="5" step="0.02" style="width:240px"><div><output></output></div>';
const PLOT_SCRIPTS = [
  'node_modules/d3/dist/d3.min.js',
  'node_modules/@observablehq/plot/dist/plot.umd.min.js',
  'plot-peer.js',
];
const DRAGS = [
  { id: 'posterior', chapter: 'updating', slider: 'Strength' },
  {
    id: 'posterior',
    chapter: 'updating',
    slider: 'Strength',
    values: 'source=newcomb loss=cauchy',
  },
  { id: 'imbalance', chapter: 'information', slider: 'Distance' },
  { id: 'collapse', chapter: 'narrowing', slider: 'Right end' },
  { id: 'orbit', chapter: 'filtering', slider: 'Read at hour' },
];

async function benchWeights({ site, newPage, embedding }) {
  const urls = { 'front page': site.url };
  for (const { id } of DRAGS) urls[`${id}, embedded`] = embedding(id);
  const weights = {};
  for (const [name, url] of Object.entries(urls)) {
    const page = await newPage();
    weights[name] = rounded(await weigh(page, () => page.goto(url)));
    await page.close();
  }
  console.log('Scripts, styles and fonts, in gzipped kB');
  console.table(weights);
}

async function benchDrags({ site, blog, newPage, embedding }) {
  const drags = new Map();
  async function add(name, url, find, scripts = []) {
    const page = await newPage();
    await page.goto(url);
    for (const path of scripts) await page.addScriptTag({ path: `bench/${path}` });
    drags.set(name, await grab(page, find(page)));
  }
  await add('empty', blog.post(SLIDER), (page) => page.locator('input'));
  await add('Plot', blog.post(SLIDER), (page) => page.locator('input'), PLOT_SCRIPTS);
  for (const { id, chapter, slider, values = '' } of DRAGS) {
    const find = (page) => page.locator('[data-live]').getByRole('slider', { name: slider });
    const query = values.replace(/(\S+) ?/g, `${id}.$1&`);
    await add(`${id} ${values} (chapter)`, `${site.url}${chapter}/?${query}`, find);
    await add(`${id} ${values} (embed)`, embedding(id, values), find);
  }

  const [empty, ...totals] = await compare([...drags.values()]);
  const costs = totals.map((total) => total - empty);
  const row = (name, i) => [
    name,
    { ms: rounded(costs[i]), 'times Plot': rounded(costs[i] / costs[0]) },
  ];
  console.log(`A drag step, above the ${rounded(empty)} ms of a slider wired to nothing`);
  console.table(Object.fromEntries([...drags.keys()].slice(1).map(row)));
}

export async function benchBrowser() {
  const [site, blog] = [await serveSite(), await serveBlog()];
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const newPage = () =>
    browser.newPage({ viewport: { width: 1280, height: 900 }, reducedMotion: 'reduce' });
  const embedding = (id, attributes = '') =>
    blog.post(`<maxitive-figure name="${id}" ${attributes}></maxitive-figure>
      <script type="module" src="${site.url}embed.js"></script>`);

  for (const bench of [benchWeights, benchDrags]) await bench({ site, blog, newPage, embedding });
  await browser.close();
  site.close();
  blog.close();
}
