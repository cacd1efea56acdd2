import { expect, sentenceOf, settled, test } from './fixtures.ts';

const POSTERIOR =
  '<maxitive-figure name="posterior" w="2" prior="vacuous" data="1 2 6"></maxitive-figure>';

test('attributes, state, result, ready and change agree', async ({ page, embed }) => {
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

test('state may be assigned before the script has loaded', async ({ page, embed }) => {
  await embed(
    `${POSTERIOR}<script>document.querySelector('maxitive-figure').state = { data: [-1] }</script>`,
  );
  await expect(sentenceOf(await settled(page, 'posterior'))).toContainText('value is −1.');
});

test('figures keep apart from each other, and from the page’s styles and address', async ({
  page,
  embed,
}) => {
  await embed(`<style>* { color: red !important; letter-spacing: 9px }</style>${POSTERIOR}${POSTERIOR}
    <maxitive-figure name="nonesuch"></maxitive-figure>`);
  const url = page.url();
  const [first, second, third] = await page.locator('maxitive-figure').all();
  await first.getByRole('button', { name: 'Outliers' }).click();
  await expect(sentenceOf(first)).toContainText('value is 26.');
  await expect(sentenceOf(second)).toContainText('value is 3.');
  await expect(first.locator('.figure-title')).toHaveCSS('letter-spacing', 'normal');
  await expect(third.getByRole('alert')).toContainText('no figure named “nonesuch”');
  await expect(third.evaluate((element) => element.ready)).rejects.toThrow('nonesuch');
  expect(page.url()).toBe(url);
});

test('a figure fills a flex row, and Reset returns to its attributes', async ({ page, embed }) => {
  await embed(`<div style="display:flex">${POSTERIOR}</div>`);
  const figure = await settled(page, 'posterior');
  expect((await figure.boundingBox()).width).toBeGreaterThan(1000);
  await figure.getByRole('button', { name: 'Needle' }).click();
  await figure.getByRole('button', { name: 'Reset' }).click();
  await expect(figure.getByRole('textbox', { name: 'Strength' })).toHaveValue('2');
});

test('a bad attribute is named, and the rest still apply', async ({ page, embed }) => {
  await embed('<maxitive-figure name="posterior" w="lots" alpha="0,5"></maxitive-figure>');
  const figure = await settled(page, 'posterior');
  await expect(figure.getByRole('alert')).toContainText('w: “lots” is not a number');
  await expect(sentenceOf(figure)).toContainText('α = 0.5');
});

test('orbit gives the same result where a policy forbids workers', async ({
  page,
  embed,
  site,
  complaints,
}) => {
  const run = async (headers) => {
    await embed('<maxitive-figure name="orbit" burn="10"></maxitive-figure>', headers);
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
