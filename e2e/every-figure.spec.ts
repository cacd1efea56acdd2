// What every figure owes its reader. A new figure gets these tests by being in figures.json.
import { revealed } from '../src/figures/core/discreet.ts';
import {
  becomePhone,
  CHAPTERS,
  expect,
  expectAccessible,
  expectUsable,
  FIGURES,
  pictureOf,
  sentenceOf,
  settled,
  test,
} from './fixtures.ts';
import { sweep } from './sweep.ts';

const chapterOf = (id) =>
  CHAPTERS.find(({ html }) => html.includes(`class="band" id="${id}"`)).path;

const HOSTS = {
  'in its chapter (React)': ({ page }, id) => page.goto(chapterOf(id)),
  'embedded (Preact)': ({ embed }, id) => embed(`<maxitive-figure name="${id}"></maxitive-figure>`),
};

const reset = (figure) => figure.getByRole('button', { name: 'Reset' }).press('Enter');

async function answersTheKeyboard(page, id) {
  const figure = await settled(page, id);
  const [opening, sentence] = [await pictureOf(figure), await sentenceOf(figure).textContent()];
  let picture = opening;
  /** Presses the first key, or the second if the control was already at that end. */
  async function expectToMove(control, keys) {
    const before = picture;
    for (const key of keys) {
      if (picture !== before) break;
      await control.press(key);
      picture = await pictureOf(await settled(page, id));
    }
    expect(picture, await control.getAttribute('aria-label')).not.toBe(before);
  }

  const slider = figure.locator('.controls input[type=range]').first();
  if (await slider.count()) await expectToMove(slider, ['PageUp', 'PageDown']);
  const handles = figure.locator('.handle');
  for (let i = 0; i < (await handles.count()); i++)
    await expectToMove(handles.nth(i), ['ArrowDown', 'PageUp', 'ArrowLeft']);
  await expect(sentenceOf(figure)).not.toHaveText(sentence);
  await reset(figure);
  expect(await pictureOf(await settled(page, id))).toBe(opening);
}

async function linksToEachPreset(page, id, parameters) {
  const figure = await settled(page, id);
  const states = [];
  for (const preset of await figure.locator('.presets button').all()) {
    await preset.press('Enter');
    await settled(page, id);
    await figure.getByRole('button', { name: 'Copy link' }).press('Enter');
    const link = await figure.locator('.link input').inputValue();
    // The lab keeps its query in the fragment.
    expect(revealed(new URL(link)).searchParams.size).toBe(Object.keys(parameters).length);
    states.push({ link, label: await preset.textContent(), picture: await pictureOf(figure) });
    await expectUsable(page, figure);
  }
  for (const { link, label, picture } of states) {
    // Going back within a chapter reads a link as a fresh load does, and in far less time.
    const revisit =
      link !== states.at(-1).link &&
      new URL(link).pathname === new URL(page.url()).pathname &&
      link.includes('#');
    if (revisit)
      await page.evaluate((url) => {
        history.pushState(null, '', url);
        dispatchEvent(new PopStateEvent('popstate'));
      }, link);
    else await page.goto('about:blank').then(() => page.goto(link));
    const copy = await settled(page, id);
    await expect(copy.locator('.presets [aria-pressed=true]')).toHaveText(label);
    expect(await pictureOf(copy)).toBe(picture);
  }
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
        await figure.locator('.picture :is(path[d^=M], .segment)').count(),
        id,
      ).toBeGreaterThan(0);
      await expect(figure.getByRole('img').first()).toBeVisible();
      await expect(figure.getByRole('button', { name: 'Reset' })).toBeDisabled();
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

for (const { id, parameters } of FIGURES) {
  for (const [host, open] of Object.entries(HOSTS)) {
    test(`${id} ${host}`, async ({ page, embed }) => {
      await open({ page, embed }, id);
      const figure = await settled(page, id);

      await test.step('answers the keyboard in its picture and its sentence', () =>
        answersTheKeyboard(page, id));

      await test.step('survives every control at both extremes', async () => {
        const outcome = await figure.evaluate(sweep, parameters);
        expect(outcome).toEqual({ swept: Object.keys(parameters).sort(), faults: [] });
        await reset(figure);
      });

      await test.step('passes axe in light, and in dark on a phone', async () => {
        await expectAccessible(page, await settled(page, id));
        await becomePhone(page);
        await expectAccessible(page, figure);
        await expectUsable(page, figure);
      });

      await test.step('fits 320 px at each preset, and gives a link that restores it', () =>
        linksToEachPreset(page, id, parameters));
    });
  }
}
