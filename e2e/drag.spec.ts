// A drag skips all the work that it can. None of that may show.
import { centreOf, expect, FIGURES, settled, test, type } from './fixtures.ts';
import { lendHelpers } from './in-page.ts';

/** Presses the mouse on a control and moves it sideways, without letting go. */
async function hold(page, control, pixels) {
  const { x, y } = await centreOf(control);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + pixels, y, { steps: 5 });
}

const centresOf = (labels) =>
  labels.evaluateAll((all) =>
    all.map((label) => label.getBoundingClientRect()).map(({ x, width }) => x + width / 2),
  );

for (const [place, width, scale] of [
  ['on a phone, where they crowd', 340, 1],
  ['in a scaled slide', 1100, 0.6],
]) {
  test(`labels stand in a drag where they do at rest, ${place} @firefox`, async ({
    page,
    embed,
  }) => {
    await embed(
      `<div style="width:${width}px;scale:${scale}"><maxitive-figure name="posterior"></maxitive-figure></div>`,
    );
    const figure = await settled(page, 'posterior');
    const labels = figure.locator('.label.strong');
    const before = await centresOf(labels);
    await hold(page, figure.getByRole('slider', { name: 'Prior’s peak' }), 60);
    await expect(labels.first().locator('..')).toHaveAttribute('transform');
    const held = await centresOf(labels);
    await page.mouse.up();
    await expect(labels.first().locator('..')).not.toHaveAttribute('transform');
    const after = await centresOf(labels);
    expect(Math.abs(after[0] - before[0])).toBeGreaterThan(5);
    for (const [i, centre] of after.entries()) expect(Math.abs(held[i] - centre)).toBeLessThan(1);
  });
}

test('a thumb follows a handle at once, and the typed value when the hand stops', async ({
  page,
}) => {
  await page.goto('updating/');
  const figure = await settled(page, 'posterior');
  await figure.getByRole('button', { name: 'More' }).click();
  const control = figure.locator('[data-parameter=mean]');
  const handle = figure.getByRole('slider', { name: 'Prior’s peak, in the plot' });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await hold(page, handle, 100);
  const value = await handle.getAttribute('aria-valuenow');
  expect(Number(value)).toBeGreaterThan(0);
  // The slider's stops are 0.1 apart.
  const thumb = await control.getByRole('slider').inputValue();
  expect(Math.abs(thumb - value)).toBeLessThanOrEqual(0.05);
  await page.clock.runFor(200);
  await expect(control.getByRole('textbox')).toHaveValue(value);
});

test('a slider that a typed value has moved can be slid back @firefox', async ({ page }) => {
  await page.goto('updating/');
  const control = (await settled(page, 'posterior')).locator('[data-parameter=alpha]');
  await control.getByRole('slider').press('ArrowRight');
  await type(control.getByRole('textbox'), '0.17');
  await expect(control.getByRole('slider')).toHaveValue('0.17');
  await control.getByRole('slider').press('ArrowLeft');
  await expect(control.getByRole('textbox')).toHaveValue('0.16');
});

test('a worker’s result is shown while the slider is still held', async ({ page }) => {
  await page.goto('figure/calibration/');
  const figure = await settled(page, 'calibration');
  const cuts = () =>
    figure
      .locator('.ladder .curve')
      .evaluateAll((all) => all.map((cut) => cut.getAttribute('d') ?? cut.getAttribute('points')));
  const opening = await cuts();
  await hold(page, figure.locator('.controls input[type=range]').first(), 60);
  await settled(page, 'calibration');
  const held = await cuts();
  expect(held).not.toEqual(opening);
  await page.mouse.up();
  await expect(page).toHaveURL(/dimensions=/);
  await page.reload();
  await settled(page, 'calibration');
  expect(await cuts()).toEqual(held);
});

test('the prose that a drag hides comes back with a scroll or a release', async ({ page }) => {
  await page.goto('updating/');
  const slider = (await settled(page, 'posterior')).getByRole('slider', { name: 'Strength' });
  const footer = page.locator('.colophon');
  for (const end of [() => page.mouse.wheel(0, 40), () => page.mouse.up()]) {
    await hold(page, slider, 20);
    await expect(footer).toBeHidden();
    const hiddenOnScreen = await page
      .locator('[data-veiled]')
      .evaluateAll((parts) =>
        parts
          .map((part) => part.getBoundingClientRect())
          .filter(({ top, bottom }) => bottom > 0 && top < innerHeight),
      );
    expect(hiddenOnScreen).toEqual([]);
    await end();
    await expect(footer).toBeVisible();
    await expect(page.locator('[data-veiled]')).toHaveCount(0);
    await page.mouse.up();
  }
});

test('prose that slides into view in mid-drag is shown', async ({ page }) => {
  await page.goto('updating/');
  const figure = await settled(page, 'posterior');
  const next = page.locator('#posterior + .passage > *').first();
  const pad = (pixels) =>
    figure.locator('.picture').evaluate((picture, by) => {
      picture.style.paddingBottom = `${by}px`;
    }, pixels);
  await pad(900);
  await figure.evaluate((element) => element.scrollIntoView());
  await hold(page, figure.getByRole('slider', { name: 'Strength' }), 20);
  await expect(next).toBeHidden();
  await pad(0);
  await expect(next).toBeVisible();
  await expect(page.locator('.colophon')).toBeHidden();
});

test('a choice from a menu reaches the address, though its press has no release', async ({
  page,
}) => {
  await page.goto('updating/');
  const menu = (await settled(page, 'posterior')).getByLabel('Loss', { exact: true });
  await menu.dispatchEvent('pointerdown', { button: 0 });
  await menu.selectOption('huber');
  await expect(page).toHaveURL(/loss=huber/);
  await expect(page.locator('[data-veiled]')).toHaveCount(0);
});

/** Runs in the page. Lists the handles and sliders after which a new figure would look different. */
async function staleAfterMoves(host) {
  const pictureIn = async (element) => {
    await element.ready;
    const figure = element.shadowRoot.querySelector('.figure');
    await settle(figure);
    const handles = [...figure.querySelectorAll('.handle')].map(
      ({ style, ariaLabel, ariaValueNow }) => [style.left, style.top, ariaLabel, ariaValueNow],
    );
    return shapeOf(figure) + handles + figure.querySelector('.picture').textContent;
  };
  const stale = [];
  const controls = () => host.shadowRoot.querySelectorAll('.handle, .controls input[type=range]');
  for (let i = 0; i < controls().length; i++) {
    const control = controls()[i];
    if (control.stepDown) {
      control.stepDown();
      control.dispatchEvent(new Event('input', { bubbles: true }));
    } else control.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true }));
    const moved = await pictureIn(host);
    const fresh = Object.assign(host.cloneNode(), { state: host.state });
    host.after(fresh);
    if ((await pictureIn(fresh)) !== moved) stale.push(control.ariaLabel ?? control.id);
    fresh.remove();
  }
  return stale;
}

test('no part of a picture is left behind by a move', async ({ page, embed }) => {
  await lendHelpers(page);
  // These two take a worker's run for each move, and leave nothing still.
  const ids = FIGURES.map(({ id }) => id).filter((id) => id !== 'orbit' && id !== 'lab');
  await embed(ids.map((id) => `<maxitive-figure name="${id}"></maxitive-figure>`).join(''));
  for (const id of ids) {
    await settled(page, id);
    expect.soft(await page.locator(`[name=${id}]`).evaluate(staleAfterMoves), id).toEqual([]);
  }
});
