import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FIGURES,
  pictureOf,
  sentenceOf,
  settled,
  test,
} from './fixtures.ts';
import { offeredBy } from './offered.ts';

const NOT_STANDALONE = /var\(| class=| style=|foreignObject|href|NaN|\d(%|em)"/;

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

async function share(page, id) {
  await press(await settled(page, id), 'Share');
  return page.getByRole('dialog');
}

async function snippet(panel, form) {
  await press(panel, form);
  return panel.locator('textarea').first().inputValue();
}

const offered = (panel, format) => offeredBy(panel.getByRole('button', { name: `Save ${format}` }));

/** The bytes of a download. */
async function saved(page, format) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, `Save ${format}`),
  ]);
  return readFileSync(await download.path());
}

test('a blogger picks controls, and each snippet gives that figure @firefox', async ({
  page,
  blog,
}) => {
  await page.goto('./');
  await press(await settled(page, 'posterior'), 'Two peaks');
  const panel = await share(page, 'posterior');
  await press(panel, 'None');
  await panel.getByRole('checkbox', { name: 'Strength' }).check();
  await press(panel, 'Dark');
  const picture = await pictureOf(panel);

  async function expectChosen(scope) {
    const figure = await settled(scope, 'posterior');
    expect(await pictureOf(figure)).toBe(picture);
    await expect(figure.locator('[data-parameter]')).toHaveAttribute('data-parameter', 'w');
    await expect(figure).toHaveCSS('color-scheme', 'dark');
    return figure;
  }
  await expectChosen(panel);

  const made = {};
  for (const form of ['Link', 'Element', 'Iframe', 'Image', 'Jupyter', 'Hugo', 'Quarto'])
    made[form] = await snippet(panel, form);
  const [, attributes] = made.Element.match(/<maxitive-figure (.*?)>/);
  expect(made.Hugo).toBe(`{{< maxitive ${attributes} >}}`);
  expect(made.Quarto).toContain(made.Element);
  expect(made.Jupyter).toContain(`IFrame("${made.Link}"`);
  const { parameters } = FIGURES.find(({ id }) => id === 'posterior');
  expect([...new URL(made.Link).searchParams.keys()]).toEqual([
    ...Object.keys(parameters),
    'controls',
    'theme',
  ]);

  await page.goto(blog.post(made.Iframe + made.Element + made.Image));
  await expectChosen(page);
  const framed = await expectChosen(page.frameLocator('iframe'));
  await framed.getByRole('slider', { name: 'Strength' }).press('End');
  await press(framed, 'Reset');
  expect(await pictureOf(framed)).toBe(picture);
  await page.getByRole('link', { name: 'most possible' }).press('Enter');
  await expect(page).toHaveURL(made.Link);
  await expectChosen(page);
});

test('the panel copies, passes axe, fits a phone and gives the focus back', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('figure/posterior/');
  const panel = await share(page, 'posterior');
  await press(panel, 'Some');
  await expectAccessible(page, panel);
  expect(await panel.evaluate((e) => e.scrollWidth - e.clientWidth)).toBe(0);

  const address = panel.getByRole('textbox', { name: 'Published at' });
  await address.fill('example.org');
  await address.press('Enter');
  await expect(panel.getByRole('alert')).toContainText('Type a whole address');
  await address.fill('https://example.org/possible');
  await address.press('Enter');
  await press(panel, 'Copy Address');
  await expect(panel.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    'https://example.org/possible/figure/posterior/?source=own&',
  );
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Share' })).toBeFocused();
});

test('an embed saves an SVG that stands alone, a PNG of it, and a CSV', async ({ page, embed }) => {
  await embed(`<div style="scale:0.5">
    <maxitive-figure name="collapse" step="2"></maxitive-figure></div>`);
  const sentence = await sentenceOf(await settled(page, 'collapse')).textContent();
  await share(page, 'collapse');
  const [svg, png, csv] = [
    await saved(page, 'SVG'),
    await saved(page, 'PNG'),
    await saved(page, 'CSV'),
  ];

  const { data } = Papa.parse(String(csv), { header: true, dynamicTyping: true });
  expect(data[0]['setting.step']).toBe(2);
  expect(data[2]['steps.upper']).toBeCloseTo(0.47, 12);

  expect(String(svg)).not.toMatch(NOT_STANDALONE);
  await page.goto('about:blank');
  await page.setContent(String(svg));
  await expect(page.locator('desc')).toHaveText(sentence);
  await expect(page.locator('text', { hasText: /^0\.470$/ })).toBeVisible();
  const { width, height } = await page.locator('svg').boundingBox();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([2 * width, 2 * height]);
});

test('every figure exports a picture with all its labels, and its numbers', async ({
  page,
  embed,
}) => {
  await embed('<maxitive-figure name="posterior"></maxitive-figure>');
  const element = page.locator('maxitive-figure');
  for (const { id, parameters } of FIGURES) {
    await element.evaluate((host, name) => host.setAttribute('name', name), id);
    await (await settled(page, id)).locator('.opens-share').dispatchEvent('click');
    const panel = page.locator('dialog');
    const [svg, csv] = [String(await offered(panel, 'SVG')), String(await offered(panel, 'CSV'))];
    expect(svg, id).not.toMatch(NOT_STANDALONE);
    const missing = await panel.locator('.share-preview').evaluate((preview, text) => {
      const drawn = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement
        .textContent;
      const labels = [...preview.querySelectorAll('.picture .label')].filter((e) =>
        e.checkVisibility(),
      );
      return labels.map((label) => label.textContent).filter((words) => !drawn.includes(words));
    }, svg);
    expect(missing, id).toEqual([]);
    expect(csv, id).not.toMatch(/NaN|undefined|\[object/);
    for (const name of Object.keys(parameters)) expect(csv, id).toContain(`,setting.${name}`);
  }
});

test('an exported picture has its marks and words where the figure has them @firefox', async ({
  page,
}) => {
  await page.goto('figure/posterior/?w=2');
  const panel = await share(page, 'posterior');
  const svg = String(await offered(panel, 'SVG'));
  expect((await offered(panel, 'PNG')).length).toBeGreaterThan(50_000);

  // Laid out as for export, the preview is what the file must match.
  const misses = await panel.locator('.share-preview').evaluate((preview, text) => {
    preview.classList.add('exported');
    const file = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
    document.body.append(file);
    const centres = (root, selector) => {
      const frame = root.getBoundingClientRect();
      return [...root.querySelectorAll(selector)].map((mark) => {
        const { x, y, width, height } = mark.getBoundingClientRect();
        return [x + width / 2 - frame.x, y + height / 2 - frame.y];
      });
    };
    const drawn = centres(file, 'path, text, rect');
    return centres(preview, '.region, .plot text, .handle').map(([x, y]) =>
      Math.min(...drawn.map(([u, v]) => Math.hypot(x - u, y - v))),
    );
  }, svg);
  expect(misses.length).toBeGreaterThan(15);
  expect(Math.max(...misses)).toBeLessThan(2);
});

test('under a strict policy, Share still works, and says why it cannot make a PNG', async ({
  page,
  embed,
  site,
  complaints,
}) => {
  const policy = `default-src 'none'; script-src ${new URL(site.url).origin}`;
  await embed('<maxitive-figure name="posterior"></maxitive-figure>', {
    'Content-Security-Policy': policy,
  });
  const panel = await share(page, 'posterior');
  await expect(panel).toHaveCSS('border-radius', '12px');
  expect(String(await saved(page, 'SVG'))).toContain('>evidence</text>');
  await press(panel, 'Save PNG');
  await expect(panel.getByRole('alert')).toContainText('Open the figure’s link');
  expect(complaints.splice(0)).toEqual([expect.stringMatching(/image.*Content Security Policy/is)]);
});

test('the offline file saves a picture, and asks where the site is published', async ({ page }) => {
  await page.goto(new URL('../dist/site/maxitive-offline.html', import.meta.url).href);
  const panel = await share(page, 'posterior');
  await expect(panel).toContainText('Snippets need the published site');
  await expect(panel.locator('textarea')).toHaveCount(0);
  expect(String(await saved(page, 'SVG'))).toContain('most possible value');
  await panel.getByRole('textbox', { name: 'Published at' }).fill('https://example.org');
  await page.keyboard.press('Enter');
  expect(await snippet(panel, 'Element')).toContain('src="https://example.org/embed.js"');
});

test('the gallery lists every attribute, and loads a figure only when it is in view', async ({
  page,
}) => {
  const loaded = new Set();
  page.on(
    'request',
    (request) => /assets\/figure-/.test(request.url()) && loaded.add(request.url()),
  );
  await page.setViewportSize({ width: 375, height: 800 });
  await page.goto('embed/');
  await page.locator('.thumbnail .plot').first().waitFor({ state: 'attached' });
  const listed = await page
    .locator('.gallery > details')
    .evaluateAll((tiles) =>
      tiles.map((tile) => [
        tile.id,
        [...tile.querySelectorAll('.attributes tbody th')].map((th) => th.textContent),
      ]),
    );
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(FIGURES.map(({ id, parameters }) => [id, Object.keys(parameters)])),
  );
  expect(loaded.size).toBeGreaterThan(0);
  expect(loaded.size).toBeLessThanOrEqual(4);

  await page.locator('#imbalance summary').click();
  const figure = await settled(page, 'imbalance');
  await press(figure, 'Loses');
  await expectNoSidewaysScroll(page);
  await press(figure, 'Copy link');
  const [link, picture] = [
    await figure.locator('.link input').inputValue(),
    await pictureOf(figure),
  ];
  await page.goto('about:blank');
  await page.goto(link);
  expect(await pictureOf(await settled(page, 'imbalance'))).toBe(picture);
});
