import { readdirSync, readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { accessFaults, sidewaysOverflow } from './access.ts';
import { shapeOf } from './in-page.ts';
import { serveBlog, serveSite } from './servers.js';

export { expect };

export const FIGURES = JSON.parse(readFileSync('dist/site/figures.json', 'utf8'));

/** Every page but the front. */
export const CHAPTERS = readdirSync('dist/site', { recursive: true, encoding: 'utf8' })
  .filter((file) => /^[^/\\]+[/\\]index\.html$/.test(file))
  .map((file) => ({
    path: file.replace(/.index\.html$/, '/'),
    html: readFileSync(`dist/site/${file}`, 'utf8'),
  }));

const serving = (serve) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async ({}, use) => {
    const server = await serve();
    await use(server);
    server.close();
  },
  { scope: 'worker' },
];

export const test = base.extend({
  site: serving(serveSite),
  blog: serving(serveBlog),
  baseURL: ({ site }, use) => use(site.url),

  /** Opens a post on another origin that loads embed.js. */
  embed: ({ page, site, blog }, use) =>
    use((body, headers) =>
      page.goto(
        blog.post(`${body}<script type="module" src="${site.url}embed.js"></script>`, headers),
      ),
    ),

  /** Every test fails on a console error or warning, unless it takes them out of this list. */
  complaints: [
    async ({ page }, use) => {
      const complaints = [];
      page.on('pageerror', (error) => complaints.push(String(error)));
      page.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

/** The figure, once it is live and has finished computing. */
export async function settled(scope, id) {
  const figure = scope.locator(`.${id}-figure[data-live]`).first();
  // Polled in the page, as an assertion's own retries back off to a second apart.
  await figure.evaluate(async (element) => {
    while (element.hasAttribute('data-busy')) await new Promise((wake) => setTimeout(wake, 10));
  });
  return figure;
}

export const sentenceOf = (figure) => figure.locator('.sentence').getByRole('status');

export const pictureOf = (figure) => figure.evaluate(shapeOf);

/** With real keys. In Firefox, `fill` sets the value in a way that React does not see. */
export async function overwrite(field, text) {
  await field.selectText();
  await field.page().keyboard.type(String(text));
}

export async function type(field, text) {
  await overwrite(field, text);
  await field.press('Enter');
}

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The whole page, or one part of it. */
export async function expectAccessible(page, part = page.locator('html')) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await part.evaluate(async (element) => {
    const results = await window.axe.run(element, { resultTypes: ['violations'] });
    return results.violations;
  });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(sidewaysOverflow)).toBe(0);
}

export async function expectUsable(page, part = page.locator('html')) {
  await expectNoSidewaysScroll(page);
  expect(await part.evaluate(accessFaults)).toEqual([]);
}

/** The narrowest screen that we serve: 320 px, dark, and worked by a finger. */
export async function becomePhone(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 320, height: 700 });
  expect(await page.evaluate(() => matchMedia('(pointer: coarse)').matches)).toBe(true);
}
