import { readdirSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { serveBlog, serveSite } from '../e2e/servers.js';
import { findBrowser } from '../scripts/find-browser.js';

const read = (path) => readFileSync(`dist/site/${path}`, 'utf8');

export const FIGURES = JSON.parse(read('figures.json'));
export const CHAPTERS = readdirSync('dist/site', { recursive: true, encoding: 'utf8' })
  .filter((file) => /^[^/]+\/index\.html$/.test(file))
  .map((file) => file.replace('index.html', ''));

const chapterOf = (id) =>
  CHAPTERS.findLast(
    (path) => path !== 'teach/' && read(`${path}index.html`).includes(`class="band" id="${id}"`),
  );

/** Runs `bench` with a browser, the built site, and a blog on another origin. */
export async function onStage(bench) {
  const [site, blog] = [await serveSite(), await serveBlog()];
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const newPage = () =>
    browser.newPage({ viewport: { width: 1280, height: 900 }, reducedMotion: 'reduce' });

  const closePages = () => Promise.all(browser.contexts().map((context) => context.close()));

  /** From each host to its address for a figure in a state. */
  function addressesOf(id, values = {}) {
    const entries = Object.entries(values);
    const query = (prefix) => new URLSearchParams(entries.map(([k, v]) => [prefix + k, v]));
    return {
      chapter: `${site.url}${chapterOf(id)}?${query(`${id}.`)}`,
      alone: `${site.url}figure/${id}/?${query('')}`,
      embedded: blog.post(
        `<maxitive-figure name="${id}" ${entries.map(([k, v]) => `${k}="${v}"`).join(' ')}>
        </maxitive-figure><script type="module" src="${site.url}embed.js"></script>`,
      ),
    };
  }

  try {
    await bench({ site, blog, newPage, closePages, addressesOf });
  } finally {
    await browser.close();
    site.close();
    blog.close();
  }
}

/** One of the DevTools protocol's metrics. Durations are in seconds of the main thread's CPU. */
export async function meter(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async (wanted) => {
    if (wanted !== 'TaskDuration') await session.send('HeapProfiler.collectGarbage');
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === wanted).value;
  };
}

export async function liveFigure(page, id) {
  const figure = page.locator(`.${id}-figure[data-live]:not([data-busy])`).first();
  await figure.scrollIntoViewIfNeeded({ timeout: 300_000 });
  return figure;
}
