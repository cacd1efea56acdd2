// What every figure owes its reader. A new figure gets these tests by being in figures.json.
import { revealed } from '../src/figures/core/discreet.ts';
import {
  becomePhone,
  CHAPTERS,
  expect,
  expectAccessible,
  FIGURES,
  pictureOf,
  settled,
  test,
} from './fixtures.ts';
import {
  act,
  lendHelpers,
  plotSizes,
  settle,
  shapeOf,
  stuckHandles,
  visitPresets,
} from './in-page.ts';
import { sweep } from './sweep.ts';

const chapterOf = (id) =>
  CHAPTERS.findLast(
    ({ path, html }) => path !== 'teach/' && html.includes(`class="band" id="${id}"`),
  ).path;

const reset = (figure) => figure.evaluate((element) => act(element, 'Reset'));

async function answersTheKeyboard(figure) {
  const words = figure.locator('.sentence p').first();
  const [opening, sentence] = [await pictureOf(figure), await words.textContent()];
  const slider = figure.locator('.controls input[type=range]').first();
  if (await slider.count()) {
    const atTop = await slider.evaluate(({ value, max }) => value === max);
    await slider.press(atTop ? 'PageDown' : 'PageUp');
    await figure.evaluate(settle);
    expect(await pictureOf(figure)).not.toBe(opening);
  }
  expect(await figure.evaluate(stuckHandles)).toEqual([]);
  expect(await words.textContent()).not.toBe(sentence);
  await reset(figure);
  expect(await pictureOf(figure)).toBe(opening);
}

/** Runs in the page. Each host reads a link as a fresh load does, and in far less time. */
async function revisit(figure, states) {
  const { host } = figure.getRootNode();
  const restored = [];
  for (const { link } of states) {
    if (host) host.state = Object.fromEntries(new URLSearchParams(link.split('?')[1]));
    else {
      history.pushState(null, '', link);
      dispatchEvent(new PopStateEvent('popstate'));
    }
    await settle(figure);
    const label = figure.querySelector('.presets [aria-pressed=true]')?.textContent;
    restored.push({ label, link, shape: shapeOf(figure), faults: [] });
  }
  return restored;
}

async function rehearse(page, figures, hurry) {
  for (const { id, parameters } of figures) {
    const figure = await settled(page, id);
    const [alone, inCompany] = await figure.evaluate(plotSizes);
    expect.soft(inCompany, `${id} beside other figures`).toEqual(alone);
    await test.step(`${id} answers the keyboard`, () => answersTheKeyboard(figure));
    await test.step(`${id} survives every control at both extremes`, async () => {
      const outcome = await figure.evaluate(sweep, { parameters, hurry });
      expect.soft(outcome, id).toEqual({ swept: Object.keys(parameters).sort(), faults: [] });
      await reset(figure);
    });
  }
  await becomePhone(page);
  const lastStates = new Map();
  for (const { id, parameters } of figures) {
    await test.step(`${id} fits 320 px at each preset, and gives a link that restores it`, async () => {
      const figure = page.locator(`.${id}-figure[data-live]`).first();
      await figure.scrollIntoViewIfNeeded();
      const states = await figure.evaluate(visitPresets);
      expect
        .soft(
          states.flatMap(({ faults }) => faults),
          id,
        )
        .toEqual([]);
      for (const { link } of states)
        expect(revealed(new URL(link)).searchParams.size).toBe(Object.keys(parameters).length);
      expect.soft(await figure.evaluate(revisit, states), id).toEqual(states);
      lastStates.set(id, states.at(-1));
    });
  }
  return lastStates;
}

async function expectToOpen(page, id, { link, shape }) {
  await page.goto('about:blank');
  await page.goto(link);
  expect(await pictureOf(await settled(page, id)), link).toBe(shape);
}

test('every figure is drawn without JavaScript, in its chapter and alone', async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  for (const [path, figures] of [
    ...CHAPTERS.map(({ path }) => [path, FIGURES.filter(({ id }) => chapterOf(id) === path)]),
    ...FIGURES.map((figure) => [`figure/${figure.id}/`, [figure]]),
  ]) {
    await page.goto(site.url + path);
    for (const { id } of figures) {
      const figure = page.locator(`.${id}-figure:has(.figure-body)`);
      expect(
        await figure.locator('.picture :is(path[d^=M], polyline[points*=","], .segment)').count(),
        id,
      ).toBeGreaterThan(0);
      await expect(figure.locator('svg[role=img]').first()).toBeVisible();
      await expect(figure).toHaveAttribute('disabled');
    }
  }
  await page.close();
});

test('every parameter can be an attribute', async ({ page }) => {
  const taken = await page.evaluate(() => {
    // React assigns to a property of that name, if the element has one, and not to the attribute.
    const names = ['name', 'class', 'state', 'result', 'ready', 'controls', 'theme'];
    for (const name in HTMLElement.prototype) names.push(name.toLowerCase());
    return names;
  });
  for (const name of FIGURES.flatMap(({ parameters }) => Object.keys(parameters))) {
    expect(name).toMatch(/^[a-z]+$/);
    expect(taken).not.toContain(name);
  }
});

for (const { path } of CHAPTERS) {
  const figures = FIGURES.filter(({ id }) => chapterOf(id) === path);
  if (figures.length === 0) continue;

  // Both hosts run the same worker, so only the embeds wait for each of its runs.
  test(`the figures of ${path} in their chapter (React)`, async ({ page }) => {
    await lendHelpers(page);
    await page.goto(path);
    const [first] = await rehearse(page, figures, true);
    await expectToOpen(page, ...first);
  });

  test(`the figures of ${path} embedded (Preact)`, async ({ page, embed }) => {
    await lendHelpers(page);
    await embed(
      figures.map(({ id }) => `<maxitive-figure name="${id}"></maxitive-figure>`).join(''),
    );
    const states = await rehearse(page, figures, false);
    await expectAccessible(page, page.locator('main'));
    for (const [id, state] of states) await expectToOpen(page, id, state);
  });
}
