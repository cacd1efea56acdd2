import { centreOf, expect, sentenceOf, settled, test } from './fixtures.ts';

const DARK = 'rgb(28, 30, 36)';
const LIGHT = 'rgb(247, 245, 241)';
const POSTERIOR =
  '<maxitive-figure name="posterior" w="2" prior="vacuous" data="1 2 6"></maxitive-figure>';

test('attributes, state, result, ready and change agree @firefox', async ({ page, embed }) => {
  await embed(POSTERIOR);
  const seen = await page.locator('maxitive-figure').evaluate(async (element) => {
    const first = await element.ready;
    const changes = [];
    element.addEventListener('change', ({ detail }) => changes.push([detail.loss, detail.w]));
    element.state = { loss: 'absolute' };
    const median = (await element.ready).modeSet;
    element.setAttribute('w', '0');
    const ignored = element.result.modeSet;
    element.removeAttribute('w');
    return { mean: first.modeSet, median, ignored, state: element.state, changes };
  });
  expect(seen.mean).toEqual([[3, 3]]);
  expect(seen.median).toEqual([[2, 2]]);
  expect(seen.ignored).toEqual([seen.state.domain]);
  expect(seen.changes).toEqual([
    ['absolute', 2],
    ['absolute', 0],
    ['absolute', 0.3],
  ]);
});

test('figures keep apart from each other, and from a dark blog’s styles and address', async ({
  page,
  embed,
}) => {
  await embed(`<style>html { color-scheme: dark } * { color: red !important; letter-spacing: 9px }</style>
    <div style="display:flex">${POSTERIOR}</div>${POSTERIOR}
    <maxitive-figure name="posterior" theme="light" w="lots" alpha="0,5"></maxitive-figure>
    <maxitive-figure name="nonesuch"></maxitive-figure>
    <script>document.querySelectorAll('maxitive-figure')[1].state = { data: [-1] }</script>`);
  const url = page.url();
  const [inRow, setEarly, mistyped, unknown] = await page.locator('maxitive-figure').all();
  await inRow.getByRole('button', { name: 'Outliers' }).click();
  await expect(sentenceOf(inRow)).toContainText('value is 26.');
  await expect(sentenceOf(setEarly)).toContainText('value is −1.');
  await inRow.getByRole('button', { name: 'Reset' }).click();
  await expect(inRow.getByRole('textbox', { name: 'Strength' })).toHaveValue('2');
  expect((await inRow.locator('.figure').boundingBox()).width).toBeGreaterThan(1000);

  await expect(inRow.locator('.figure-title')).toHaveCSS('letter-spacing', 'normal');
  await expect(inRow.locator('.embedded')).toHaveCSS('background-color', DARK);
  await expect(mistyped.locator('.embedded')).toHaveCSS('background-color', LIGHT);

  await expect(mistyped.getByRole('alert')).toContainText('w: “lots” is not a number');
  await expect(sentenceOf(mistyped)).toContainText('α = 0.5');
  await expect(unknown.getByRole('alert')).toContainText('no figure named “nonesuch”');
  await expect(unknown.evaluate((element) => element.ready)).rejects.toThrow('nonesuch');
  expect(page.url()).toBe(url);
});

test('orbit gives the same result where a policy forbids workers', async ({
  page,
  embed,
  site,
  complaints,
}) => {
  const run = async (headers) => {
    await embed(
      '<maxitive-figure name="orbit" burn="10" spacing="120"></maxitive-figure>',
      headers,
    );
    return page.locator('maxitive-figure').evaluate((element) => element.ready);
  };
  const inWorker = await run();
  expect(inWorker.outcomes.espf.reopenedAt).toHaveLength(1);
  const policy = `default-src 'none'; script-src ${new URL(site.url).origin}`;
  expect(await run({ 'Content-Security-Policy': policy })).toEqual(inWorker);
  expect(complaints.splice(0)).toEqual([
    expect.stringMatching(/worker.*Content Security Policy/is),
  ]);
});

const controlsOf = (figure) =>
  figure.locator('[data-parameter]').evaluateAll((all) => all.map((one) => one.dataset.parameter));

test('controls chooses what shows, and may change at any time', async ({ page, embed }) => {
  await embed('<maxitive-figure name="posterior" controls="sd, w"></maxitive-figure>');
  const figure = await settled(page, 'posterior');
  const choose = (names, attribute = 'controls') =>
    page
      .locator('maxitive-figure')
      .evaluate((e, pair) => e.setAttribute(...pair), [attribute, names]);
  expect(await controlsOf(figure)).toEqual(['w', 'sd']);
  await expect(figure.getByRole('button')).toHaveText(['Reset', 'Copy link', 'Share']);
  await choose('presets alpha speed');
  await expect(figure.getByRole('alert')).toContainText('“speed”: this figure has no such control');
  await expect(figure.getByRole('button', { name: 'Needle' })).toBeVisible();
  await choose('none');
  await expect.poll(() => controlsOf(figure)).toEqual([]);
  await expect(figure.getByRole('alert')).toHaveCount(0);
  await choose('alpha', 'data-controls');
  await expect.poll(() => controlsOf(figure)).toEqual(['alpha']);
});

test('a page’s type and variables do not reach a figure, nor a figure’s the page', async ({
  page,
  embed,
}) => {
  const looks = async (styles) => {
    await embed(`<style>${styles}</style>${POSTERIOR}`);
    return (await settled(page, 'posterior')).locator('.curve, text, label').evaluateAll((all) =>
      all.map((element) => {
        const { font, stroke, strokeWidth, color } = getComputedStyle(element);
        return [font, stroke, strokeWidth, color].join();
      }),
    );
  };
  const own = 'html { font: italic 62.5% serif; --ink: red; --term: red; --weight: 700 }';
  expect(await looks(own)).toEqual(await looks(''));
  const added = await page.evaluate(() => ({
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length - 1,
    head: document.querySelectorAll('link').length,
  }));
  expect(added).toEqual({ sheets: 0, head: 0 });
});

test('in a narrow column, a figure in use leaves no trace on its page', async ({
  page,
  context,
  embed,
  site,
}) => {
  // The whole figure is in view, so only the figure itself could scroll the page.
  await page.setViewportSize({ width: 1280, height: 1200 });
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await embed(`<div style="width:260px; margin-bottom:200vh">${POSTERIOR}</div>`);
  const figure = await settled(page, 'posterior');
  const traces = () =>
    page.evaluate(() => [location.href, history.length, scrollY, localStorage.length]);
  const before = await traces();
  await figure.getByRole('slider', { name: 'Level' }).last().press('PageDown');
  await figure.getByRole('button', { name: 'Outliers' }).click();
  await figure.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Close' }).click();
  expect(await traces()).toEqual(before);
  expect(await page.locator('.embedded').evaluate((box) => box.scrollWidth)).toBe(260);
  expect(await context.cookies()).toEqual([]);
  expect(origins).toEqual(new Set([page.url(), site.url].map((url) => new URL(url).origin)));
});

test('in a scaled slide, a handle follows the pointer and keeps its keys @firefox', async ({
  page,
  embed,
}) => {
  await embed(`<div style="scale:0.5"><maxitive-figure name="posterior"></maxitive-figure></div>
    <script>addEventListener('keydown', () => { document.title = 'Next slide' })</script>`);
  const handle = (await settled(page, 'posterior')).getByRole('slider', { name: 'Prior’s peak' });
  const from = await centreOf(handle);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 80, from.y, { steps: 2 });
  await page.mouse.up();
  expect(Math.abs((await centreOf(handle)).x - from.x - 80)).toBeLessThan(3);
  await handle.press('ArrowRight');
  await expect(page).toHaveTitle('A post');
});

test('an iframe runs orbit and fits its height under a strict policy @firefox', async ({
  page,
  blog,
  site,
}) => {
  const { origin } = new URL(site.url);
  const body = `<iframe src="${site.url}figure/orbit/?burn=10&spacing=120&theme=dark" title="Orbit" width="100%"></iframe>
    <script async src="${site.url}resize.js"></script>`;
  const policy = `default-src 'none'; img-src 'self'; frame-src ${origin}; script-src ${origin}`;
  await page.goto(blog.post(body, { 'Content-Security-Policy': policy }));
  const frame = page.frameLocator('iframe');
  const figure = await settled(frame, 'orbit');
  await expect(sentenceOf(figure)).toContainText('once');
  await expect(frame.locator('html')).toHaveCSS('background-color', DARK);

  const spare = () => frame.locator('body').evaluate((e) => Math.abs(innerHeight - e.offsetHeight));
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(spare).toBeLessThanOrEqual(1);
  }
});
