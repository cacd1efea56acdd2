// What every figure owes its reader. A new figure gets these tests by being in figures.json.
import {
  CHAPTERS,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FIGURES,
  pictureOf,
  sentenceOf,
  settled,
  test,
  type,
} from './fixtures.ts';

const chapterOf = (id) =>
  CHAPTERS.find(({ html }) => html.includes(`class="band" id="${id}"`)).path;

const HOSTS = {
  'in its chapter (React)': ({ page }, id) => page.goto(chapterOf(id)),
  'alone (Preact)': ({ page }, id) => page.goto(`figure/${id}/index.html`),
  'embedded (Preact)': ({ embed }, id) => embed(`<maxitive-figure name="${id}"></maxitive-figure>`),
};

async function showAllControls(figure) {
  const more = figure.getByRole('button', { name: 'More', expanded: false });
  if (await more.count()) await more.click();
}

async function expectSound(page, id) {
  const figure = await settled(page, id);
  expect(await figure.innerHTML()).not.toMatch(/NaN|Infinity|undefined|role="alert"/);
}

const controlsShown = (figure) =>
  figure
    .locator('[data-parameter]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.parameter));

/** Takes a control to each of its extremes, and calls `check` at each. */
async function sweep(control, parameter, check) {
  const field = control.getByRole('textbox');
  const { min, max, length } = parameter;
  const moves = {
    number: () => [
      ...['Home', 'End'].map((key) => () => control.getByRole('slider').press(key)),
      () => type(field, min),
      // Another value may hold this one below its own maximum, and then it must say so.
      async () => {
        await type(field, max);
        if (await control.getByRole('alert').count()) {
          await expect(control.getByRole('alert')).toContainText('the most here');
          await field.press('Escape');
        }
      },
    ],
    choice: () =>
      Object.keys(parameter.options).map(
        (option) => () => control.getByRole('combobox').selectOption(option),
      ),
    toggle: () => [true, false].map((on) => () => control.getByRole('checkbox').setChecked(on)),
    list: () =>
      length.map(
        (count) => () =>
          type(
            field,
            Array.from({ length: count }, (_, i) => (i < count / 2 ? min : max)).join(' '),
          ),
      ),
    table: () => [
      ...Array(length[1]).fill(() => control.getByRole('button').last().press('Enter')),
      ...Array(length[1]).fill(() => control.getByRole('button').first().press('Enter')),
    ],
  };
  for (const move of moves[parameter.type]()) {
    await move();
    await check();
  }
}

for (const { id, parameters } of FIGURES) {
  test(`${id} is drawn without JavaScript`, async ({ browser, site }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    for (const path of [chapterOf(id), `figure/${id}/`]) {
      await page.goto(site.url + path);
      expect(await page.locator(`.${id}-figure .picture path[d*=L]`).count()).toBeGreaterThan(0);
      await expect(page.locator(`.${id}-figure`).getByRole('img').first()).toBeVisible();
      await expect(page.getByRole('button', { name: 'Reset' })).toBeDisabled();
    }
    await page.close();
  });

  test(`${id} has parameters that can be attributes`, async ({ page }) => {
    const taken = await page.evaluate(() => {
      // React assigns to a property of that name, if the element has one, and not to the attribute.
      const names = ['name', 'class', 'state', 'result', 'ready'];
      for (const name in HTMLElement.prototype) names.push(name.toLowerCase());
      return names;
    });
    for (const name of Object.keys(parameters)) {
      expect(name).toMatch(/^[a-z]+$/);
      expect(taken).not.toContain(name);
    }
  });

  for (const [host, open] of Object.entries(HOSTS)) {
    test.describe(`${id} ${host}`, () => {
      test.beforeEach(({ page, embed }) => open({ page, embed }, id));

      test('answers the keyboard in its picture and its sentence', async ({ page }) => {
        const figure = await settled(page, id);
        const [picture, sentence] = [
          await pictureOf(figure),
          await sentenceOf(figure).textContent(),
        ];
        const slider = figure.locator('input[type=range]').first();
        const atEnd = await slider.evaluate(({ value, max }) => value === max);
        await slider.press(atEnd ? 'PageDown' : 'PageUp');
        await expect(sentenceOf(figure)).not.toHaveText(sentence);
        expect(await pictureOf(figure)).not.toBe(picture);

        for (const handle of await figure.locator('.handle').all()) {
          await figure.getByRole('button', { name: 'Reset' }).press('Enter');
          expect(await pictureOf(await settled(page, id))).toBe(picture);
          await handle.press('ArrowDown');
          expect(await pictureOf(await settled(page, id))).not.toBe(picture);
        }
      });

      test('survives every control at both extremes', async ({ page }) => {
        const figure = await settled(page, id);
        const swept = new Set();
        const isChoice = (name) => parameters[name].type === 'choice';
        const run = (name, check) => {
          swept.add(name);
          return sweep(figure.locator(`[data-parameter="${name}"]`), parameters[name], check);
        };
        // Each option of a choice may bring more controls into view.
        async function sweepOthersInView() {
          await expectSound(page, id);
          await showAllControls(figure);
          for (const name of await controlsShown(figure)) {
            if (!swept.has(name) && !isChoice(name)) await run(name, () => expectSound(page, id));
          }
        }
        await sweepOthersInView();
        for (const name of Object.keys(parameters).filter(isChoice))
          await run(name, sweepOthersInView);
        expect([...swept].sort()).toEqual(Object.keys(parameters).sort());
      });

      test('gives a link that restores each preset', async ({ page, context }) => {
        const figure = await settled(page, id);
        const other = await context.newPage();
        for (const preset of await figure.locator('.presets button').all()) {
          await preset.click();
          await settled(page, id);
          await figure.getByRole('button', { name: 'Copy link' }).click();
          const link = await figure.locator('.link input').inputValue();
          expect(new URL(link).searchParams.size).toBe(Object.keys(parameters).length);
          await other.goto(link);
          const copy = await settled(other, id);
          await expect(copy.getByRole('button', { pressed: true })).toHaveText(
            await preset.textContent(),
          );
          expect(await pictureOf(copy)).toBe(await pictureOf(figure));
        }
      });

      test('passes axe in light and dark, and fits 375 px', async ({ page }) => {
        const figure = await settled(page, id);
        await showAllControls(figure);
        await expectAccessible(page);
        await page.emulateMedia({ colorScheme: 'dark' });
        await page.setViewportSize({ width: 375, height: 700 });
        await expectAccessible(page);
        for (const preset of await figure.locator('.presets button').all()) {
          await preset.click();
          await expectSound(page, id);
          await expectNoSidewaysScroll(page);
        }
      });
    });
  }
}
